import { connect, type Db } from '../../server/src/database/connect.ts';
import { migrate } from '../../server/src/database/migrate.ts';
import { listProducts } from '../../server/src/shop/catalog/queries.ts';
import { listStock } from '../../server/src/shop/catalog/staff-queries.ts';
import { startScratchCluster } from '../../tests/support/scratch-cluster.ts';
import { type Benchmark, describeMachine, median } from '../benchmark.ts';
import { brandOf, fillProducts, productOf } from '../large-shop/products.ts';

const search = (q: string) => (db: Db) => listProducts(db, 'en', { q });

const cases: Record<string, (db: Db, size: number) => Promise<{ items: unknown[] }>> = {
  'last page': (db, size) => listStock(db, { show: 'all', cursor: size - 24 }),
  'low stock, none': (db) => listStock(db, { show: 'low' }),
  'whole title': search(productOf(77).title),
  'rare word': search(brandOf(77)),
  'common word': search('teapot'),
  'common option value': search('medium'),
  'first letters': search('te'),
  typo: search('blankte'),
  'two typos, Cyrillic': search('зиленый чайнк'),
  CJK: search('抹茶'),
  translation: search('kanne'),
  'no match': search('xylophone'),
};

/** How long a page of products takes in a small shop, and after the same shop has grown large. */
const benchmark: Benchmark = async ({ quick }) => {
  await using undo = new AsyncDisposableStack();
  const cluster = undo.adopt(await startScratchCluster({ fsync: false }), ({ close }) => close());
  const { db, sql } = undo.adopt(connect(cluster.url, { max: 1 }), ({ close }) => close());
  await migrate(db);
  const rows = [];
  let filled = 0;
  for (const size of [200, quick ? 10_000 : 100_000]) {
    await fillProducts(db, filled, size);
    filled = size;
    // What autovacuum does within a minute or so of an import.
    await sql`vacuum analyze`;
    for (const [name, run] of Object.entries(cases)) {
      const times = [];
      let found = 0;
      for (let round = 0; round < 11; round++) {
        const started = performance.now();
        found = (await run(db, size)).items.length;
        times.push(performance.now() - started);
      }
      rows.push({ name, size, found, ms: Math.round(median(times)), worstMs: Math.round(Math.max(...times)) });
    }
  }
  const lines = rows.map(
    ({ name, size, found, ms, worstMs }) =>
      `${size} products, ${name}: ${found} found in ${ms} ms, at worst ${worstMs}`,
  );
  return { rows, text: [describeMachine(), 'Medians of 11 runs, without HTTP.', ...lines].join('\n') };
};

export default benchmark;
