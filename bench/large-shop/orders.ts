import { addDays } from '@tillroll/shared';
import type { Sql } from 'postgres';
import { sellerOf } from '../../server/src/shop/documents/snapshots.ts';
import type { Settings } from '../../server/src/shop/settings/settings.ts';

const days = 365;
const ordersPerCustomer = 20;

/**
 * Writes a year of finished orders up to `lastDay` into a shop that has products and no orders, each with its bill,
 * charge and receipt, and the sums of those. An order has two lines at 10% tax, and a few products sell most.
 * They have no sessions, and their buyers nothing in the vault.
 */
export async function fillOrders(sql: Sql, settings: Settings, count: number, lastDay: string) {
  const firstDay = addDays(lastDay, 1 - days);
  const [start, currency] = [Date.parse(firstDay), settings.currency];
  const buyers = Math.ceil(count / ordersPerCustomer);
  await sql.begin(async (tx) => {
    await tx`set local work_mem = '256MB'`;
    await tx`
      insert into customers (id, language, telegram, name, reachable, created_at)
      select 'buyer' || n, 'en', '', '', false, ${start} from generate_series(0, ${buyers - 1}::int) n`;
    await tx`
      create temporary table lines on commit drop as
      with goods as (
        select row_number() over (order by v.id) - 1 as place, v.id as variant, p.id as product, p.title, v.price
        from variants v join products p on p.id = v.product_id)
      select n, product, variant, title, price, quantity, price * quantity as total, price * quantity / 11 as tax,
        ${firstDay}::date + ((n - 1) * ${days}::int / ${count}::int)::int as day
      from generate_series(1, ${count}::bigint) n, generate_series(0, 1) line,
        lateral (select 1 + (n + line) % 3 as quantity, ((n * 2 + line) * 2654435761 % 1000003) / 1000003.0::float8 as chance) drawn
        join goods on place = floor((select count(*) from goods) * chance ^ 3)::bigint`;
    await tx`
      create temporary table sales on commit drop as
      select n, day, 'sale' || n as id, 'buyer' || n % ${buyers}::int as customer, 'pi_' || left(md5(n::text), 24) as reference,
        case when n % 4 = 0 then 'cash' else 'stripe' end as method, sum(total)::bigint as total, sum(tax)::bigint as tax,
        ${start}::bigint + (n - 1) * ${days * 86_400_000}::bigint / ${count}::int as at,
        jsonb_agg(jsonb_build_object(
          'product', product, 'variant', variant, 'extras', '[]'::jsonb, 'title', title, 'detail', null, 'unitPrice', price,
          'quantity', quantity, 'taxRate', 100000, 'subtotal', total, 'discount', 0, 'tax', tax, 'total', total)) as priced,
        jsonb_agg(jsonb_build_object(
          'title', title, 'detail', null, 'quantity', quantity, 'unitPrice', price, 'amount', total)) as printed,
        jsonb_build_object(
          'subtotal', sum(total), 'discount', 0, 'delivery', null, 'total', sum(total), 'taxIncluded', true,
          'taxes', jsonb_build_array(jsonb_build_object('rate', 100000, 'net', sum(total - tax), 'tax', sum(tax)))) as totals
      from lines group by n, day order by n`;
    await tx`
      insert into orders (id, number, customer, status, fulfilment, method, currency, priced, units, created_at, expires_at, paid_at, confirmed_at)
      overriding system value
      select id, n, customer, 'done', 'pickup', method, ${currency}, totals || jsonb_build_object('lines', priced, 'tax', tax), '[0, 0]', at, at, at, at
      from sales`;
    await tx`select setval(pg_get_serial_sequence('orders', 'number'), ${count + 1}::int, false)`;
    await tx`insert into bills (order_id, customer, amount, currency, status) select id, customer, total, ${currency}, 'paid' from sales`;
    await tx`
      insert into charges (id, order_id, method, reference, amount, currency, test, created_at, fee, fee_currency)
      select method || ':' || reference, id, method, reference, total, ${currency}, false, at,
        case when method = 'stripe' then 30 + total * 29 / 1000 end, case when method = 'stripe' then ${currency} end
      from sales`;
    const alike = {
      ...{ kind: 'receipt', test: false, corrects: null, reason: null, note: null, coupon: null, fulfilment: 'pickup' },
      ...{ currency, timezone: 'UTC', seller: sellerOf(settings), buyer: { name: null, company: null, taxId: null } },
    };
    await tx`
      insert into documents (series, serial, number, order_id, subject, day, snapshot)
      select 'R', n, number, id, 'payment', day, ${JSON.stringify(alike)}::text::jsonb || totals || jsonb_build_object(
        'number', number, 'issuedAt', at, 'orderNumber', n, 'method', method, 'lines', printed,
        'reference', case when method = 'stripe' then reference end)
      from sales, lateral (select 'R-' || lpad(n::text, greatest(6, length(n::text)), '0') as number) numbered`;
    await tx`insert into document_counters (series, last) values ('R', ${count})`;
    await tx`
      insert into sales_sums (day, series, currency, method, documents, orders, gross, discounts, delivery, tax_added, sales, refunds, tax)
      select day, 'R', ${currency}, method, count(*), count(*), sum(total), 0, 0, 0, sum(total), 0, sum(tax) from sales group by day, method`;
    await tx`
      insert into tax_sums (day, series, currency, rate, net, tax)
      select day, 'R', ${currency}, 100000, sum(total - tax), sum(tax) from sales group by day`;
    await tx`
      insert into product_sums (span, day, series, currency, product_id, sold, sales, returned, refunds)
      select span, date_trunc(span, day::timestamp)::date, 'R', ${currency}, product, sum(quantity), sum(total), 0, 0
      from lines, unnest(array['day', 'month']) span group by 1, 2, product order by 2, 1`;
  });
  return { from: firstDay, to: lastDay };
}
