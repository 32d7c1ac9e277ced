import { type Benchmark, describeMachine, median } from '../benchmark.ts';
import type { Client } from '../chaos/client.ts';
import { openLargeShop } from '../large-shop/index.ts';
import { productOf } from '../large-shop/products.ts';
import { waitWhile } from '../large-shop/wait.ts';
import { timed, verdictOf } from '../measure.ts';

const target = 12;
const warmUpRows = 1000;
const sizes = ['Small', 'Large'];

/** A Shopify file in which each product has a row for each size. */
function fileOf(from: number, rows: number) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const [number, size] = [from + Math.floor(row / sizes.length), row % sizes.length];
    const { handle, title, category } = productOf(number);
    const product = size === 0 ? [title, `<p>${title}: made to last.</p>`, category, 'Size'] : ['', '', '', ''];
    return [handle, ...product, sizes[size], `SKU-${number}-${size}`, `${5 + (number % 90)}.50`].join(',');
  });
  const header = 'Handle,Title,Body (HTML),Type,Option1 Name,Option1 Value,Variant SKU,Variant Price';
  return Buffer.from([header, ...lines].join('\n'));
}

async function importFile(owner: Client, file: Buffer) {
  const { id } = await owner.send<{ id: string }>('POST', '/staff/uploads/catalog', file);
  const path = `/staff/imports/${id}`;
  const { hash } = await waitWhile<{ status: string; hash: string }>(owner, path, /reading/);
  await owner.send('POST', `${path}/apply`, { hash });
  await waitWhile(owner, path, /previewed/);
}

/** In a new shop, after a small import that starts the worker thread: start-up would flatter the ratio. */
async function measure(rows: number) {
  await using shop = await openLargeShop({ products: 0, orders: 0 });
  await importFile(shop.owner, fileOf(rows, warmUpRows));
  const file = fileOf(0, rows);
  const ms = await timed(() => importFile(shop.owner, file));
  const [saved] = await shop.sql`select count(*)::int from variants`;
  if (saved?.count !== rows + warmUpRows) throw new Error(`${saved?.count - warmUpRows} of ${rows} rows were saved.`);
  return ms;
}

const benchmark: Benchmark = async ({ quick }) => {
  const [few, rounds] = quick ? [1000, 1] : [10_000, 3];
  const sides = [few, few * 10].map((rows) => ({ rows, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) for (const { rows, times } of sides) times.push(await measure(rows));

  const rows = sides.map(({ rows, times }) => ({ rows, ms: Math.round(median(times)) }));
  const [short = 0, long = 0] = rows.map(({ ms }) => ms);
  const met = long / short <= target;
  const lines = [
    describeMachine(),
    ...rows.map(({ rows, ms }) => `${rows} rows: ${ms} ms`),
    `${(long / short).toFixed(1)} times as long. Target, at most ${target}: ${verdictOf(met)}`,
  ];
  return { rows, text: lines.join('\n'), failed: !met };
};

export default benchmark;
