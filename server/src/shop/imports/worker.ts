import { readCatalog } from '../catalog/files/read.ts';
import { writeCatalog } from '../catalog/files/write.ts';
import { parsePages } from '../catalog/import.ts';
import { type PicturePlaces, takePictures, withPictures } from './pictures.ts';
import { planImport } from './plan.ts';
import type { ImportOptions } from './report.ts';

interface Job {
  /** The shop's products. */
  pages: string[];
  currency: string;
}

export async function plan(job: Job & { parts: Uint8Array[]; options: ImportOptions; places: PicturePlaces }) {
  const { pages, currency, parts, options, places } = job;
  const catalog = await readCatalog(Buffer.concat(parts), { currency, map: options.map });
  const { items, problems } =
    options.pictures && catalog.problems.every(({ severity }) => severity === 'warning')
      ? await takePictures(catalog.products, places)
      : { items: withPictures(catalog.products, () => undefined), problems: [] };
  const pictured = { ...catalog, products: items, problems: [...catalog.problems, ...problems] };
  return planImport(pictured, parsePages(pages), currency, options.stock);
}

export const write = async ({ pages, currency }: Job) => writeCatalog(parsePages(pages), { currency });
