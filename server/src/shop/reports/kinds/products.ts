import { addDays, monthStart } from '@tillroll/shared';
import { type Db, sqlOf } from '../../../database/connect.ts';
import type { Share } from '../../documents/sums.ts';
import { deliveryProduct } from '../../documents/tables.ts';
import { realSeries } from '../../documents/tools.ts';
import type { Brief } from './brief.ts';

export type ProductSales = Omit<Share, 'product'> & { product: number | null; title: string | null };

/**
 * One currency's products under today's titles, best first, then those past the `most` best as product null, and then
 * delivery. Whole months are read from their own sums, and only the days on either side of them one by one.
 */
export async function readProducts(db: Db, { period, language, mostProducts: most }: Brief, currency: string) {
  const { from, to } = period;
  const sql = sqlOf(db);
  const after = addDays(to, 1);
  const months = [monthStart(addDays(from, -1), 1), monthStart(after)] as const;
  const [first, end] = months[0] < months[1] ? months : [after, after];
  const rows = (span: string, start: string, stop: string) => sql`
    select product_id, sold, sales, returned, refunds from product_sums
    where span = ${span} and day >= ${start}::date and day < ${stop}::date
      and series in ${sql(realSeries)} and currency = ${currency}`;
  // Whole numbers add up exactly as floats, and faster than as `numeric`.
  const all = await sql<ProductSales[]>`
    with summed as (
      select product_id as product, sum(sold)::float8 as sold, sum(sales::float8) as sales,
        sum(returned)::float8 as returned, sum(refunds::float8) as refunds
      from (${rows('day', from, first)} union all ${rows('month', first, end)} union all ${rows('day', end, after)}) covered
      group by 1),
    best as (
      select * from summed where product <> ${deliveryProduct} order by sales - refunds desc, product limit ${most}::int),
    kept as (
      select 1 as part, * from best
      union all select 2, null, sum(sold), sum(sales), sum(returned), sum(refunds) from summed
        where product <> ${deliveryProduct} and product not in (select product from best)
          and ${most}::int is not null having count(*) > 0
      union all select 3, * from summed where product = ${deliveryProduct})
    select product, sold, sales, returned, refunds,
      (select coalesce(translations -> ${language}::text ->> 'title', title) from products where id = product) as title
    from kept order by part, sales - refunds desc, product`;
  return [...all];
}
