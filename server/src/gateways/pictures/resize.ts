import { PictureError } from './error.ts';

const maxPixels = 64_000_000;
const within = (side: number) => ({ width: side, height: side, fit: 'inside', withoutEnlargement: true }) as const;

/** A picture's two sizes, upright and without metadata such as the place where a photo was taken. */
export async function resize(bytes: Uint8Array) {
  // Loaded on first use: most commands never need its native library.
  const { default: sharp } = await import('sharp');
  try {
    const source = sharp(bytes, { autoOrient: true, limitInputPixels: maxPixels }).timeout({ seconds: 20 });
    const [large, small] = await Promise.all([
      source.clone().resize(within(1024)).flatten({ background: 'white' }).jpeg({ quality: 85 }).toBuffer(),
      source.clone().resize(within(400)).webp({ quality: 82 }).toBuffer(),
    ]);
    return { large, small };
  } catch (cause) {
    const message = `The file is not a JPEG, PNG, WebP, AVIF, GIF, TIFF or SVG picture of up to ${maxPixels / 1e6} megapixels.`;
    throw new PictureError('picture_unreadable', message, { cause });
  }
}
