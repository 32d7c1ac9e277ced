import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { createPictures } from './pictures.ts';

async function setUp(options) {
  const dir = await mkdtemp(join(tmpdir(), 'pictures-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  return { dir, ...createPictures({ dir, ...options }) };
}

const svg = (side) => Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`);

test('a photo is stored upright, in two sizes and without metadata', async () => {
  const { save, path } = await setUp();
  const photo = sharp({ create: { width: 2000, height: 1000, channels: 3, background: 'red' } });
  const id = await save(await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer());
  const [large, small] = await Promise.all(['large', 'small'].map((size) => sharp(path(id, size)).metadata()));
  expect(large).toMatchObject({ format: 'jpeg', width: 512, height: 1024 });
  expect(small).toMatchObject({ format: 'webp', width: 200, height: 400 });
  expect([large.exif, small.exif]).toEqual([undefined, undefined]);
});

test('a small transparent picture keeps its size and gets a white background', async () => {
  const { save, path } = await setUp();
  const pixels = await sharp(path(await save(svg(2)), 'large'))
    .raw()
    .toBuffer();
  expect([...pixels]).toEqual(Array(2 * 2 * 3).fill(255));
});

test('saving the same bytes at once gives one id and one pair of files', async () => {
  const { dir, save } = await setUp();
  const [id, again] = await Promise.all([save(svg(8)), save(svg(8))]);
  expect(again).toBe(id);
  expect((await readdir(dir)).sort()).toEqual([`${id}.jpg`, `${id}.webp`]);
});

test.for([
  ['text', Buffer.from('<html>Not found</html>'), 'picture_unreadable'],
  ['an empty file', Buffer.alloc(0), 'picture_unreadable'],
  ['a picture with too many pixels', svg(9000), 'picture_unreadable'],
  ['a file with too many bytes', Buffer.alloc(1001), 'picture_too_large'],
])('%s is refused and leaves no file', async ([, bytes, code]) => {
  const { dir, save } = await setUp({ maxBytes: 1000 });
  await expect(save(bytes)).rejects.toMatchObject({ code });
  expect(await readdir(dir)).toEqual([]);
});

test('a malformed id has no path', async () => {
  const { path } = await setUp();
  expect(() => path('../secret', 'large')).toThrow();
});
