import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createTestDatabase } from '../../../../tests/support/database.ts';
import { createPictures } from './pictures.ts';

async function setUp(options) {
  const { db, sql } = await createTestDatabase();
  const stored = async () => (await sql`select id from pictures`).map(({ id }) => id);
  return { db, sql, stored, ...createPictures({ db, ...options }) };
}

const svg = (side) => Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`);

test('a photo is stored upright, in two sizes and without metadata', async () => {
  const { save, read } = await setUp();
  const photo = sharp({ create: { width: 2000, height: 1000, channels: 3, background: 'red' } });
  const id = await save(await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer());
  const [large, small] = await Promise.all(
    ['large', 'small'].map(async (size) => sharp(await read(id, size)).metadata()),
  );
  expect(large).toMatchObject({ format: 'jpeg', width: 512, height: 1024 });
  expect(small).toMatchObject({ format: 'webp', width: 200, height: 400 });
  expect([large.exif, small.exif]).toEqual([undefined, undefined]);
});

test('a small transparent picture keeps its size and gets a white background', async () => {
  const { save, read } = await setUp();
  const pixels = await sharp(await read(await save(svg(2)), 'large'))
    .raw()
    .toBuffer();
  expect([...pixels]).toEqual(Array(2 * 2 * 3).fill(255));
});

test('saving the same bytes at once gives one id and one row', async () => {
  const { stored, save } = await setUp();
  const [id, again] = await Promise.all([save(svg(8)), save(svg(8))]);
  expect(again).toBe(id);
  expect(await stored()).toEqual([id]);
});

test.for([
  ['text', Buffer.from('<html>Not found</html>'), 'picture_unreadable'],
  ['an empty file', Buffer.alloc(0), 'picture_unreadable'],
  ['a picture with too many pixels', svg(9000), 'picture_unreadable'],
  ['a file with too many bytes', Buffer.alloc(1001), 'picture_too_large'],
])('%s is refused and leaves nothing', async ([, bytes, code]) => {
  const { stored, save } = await setUp({ maxBytes: 1000 });
  await expect(save(bytes)).rejects.toMatchObject({ code });
  expect(await stored()).toEqual([]);
});

test('another process finds a picture that it missed before, and then keeps it in memory', async () => {
  const { db, sql, save, idOf } = await setUp();
  const other = createPictures({ db });
  expect(await other.read(idOf(svg(8)), 'small')).toBeUndefined();
  const id = await save(svg(8));
  const bytes = await other.read(id, 'small');
  await sql`delete from pictures`;
  expect(await other.read(id, 'small')).toBe(bytes);
  expect((await sharp(bytes).metadata()).width).toBe(8);
});
