import type { Translations } from '@tillroll/shared';
import { and, asc, eq, gt, isNotNull, not } from 'drizzle-orm';
import type { Db } from '../../../database/connect.ts';
import { currencyFor, priceOf } from '../../catalog/queries.ts';
import { products, variants } from '../../catalog/tables.ts';
import { nameIn } from '../../catalog/translations.ts';
import type { Shop } from '../../shop.ts';
import { type Brief, currenciesOf, type Findings, inCurrency, titleIn } from './brief.ts';
import { fieldsOf, moneyIn, sumOf, tableOf } from './table.ts';

const readAtOnce = 2000;

/** Every variant whose units are counted, on sale or hidden, product by product. */
async function readStock(db: Db, { settings, language, signal }: Brief) {
  const items = [];
  for (let after: number | undefined = 0; after !== undefined; ) {
    signal?.throwIfAborted();
    const page: { variant: typeof variants.$inferSelect; title: string; translations: Translations }[] = await db
      .select({ variant: variants, title: products.title, translations: products.translations })
      .from(variants)
      .innerJoin(products, eq(products.id, variants.product))
      .where(and(gt(variants.id, after), isNotNull(variants.stock), not(variants.archived), not(products.removed)))
      .orderBy(asc(variants.id))
      .limit(readAtOnce);
    for (const { variant, translations, ...named } of page) {
      const title = translations[language]?.title ?? named.title;
      const { product, position, sku, held } = variant;
      const [onHand, price] = [variant.stock ?? 0, priceOf(variant)];
      items.push({
        ...{
          product,
          position,
          title,
          sku,
          held,
          onHand,
          price,
          detail: variant.values.map(nameIn(translations[language])).join(', ') || null,
        },
        ...{
          free: onHand - held,
          value: Math.max(0, onHand) * price,
          currency: currencyFor([variant], settings.currency),
        },
      });
    }
    after = page.at(-1)?.variant.id;
  }
  return items.sort((a, b) => a.product - b.product || a.position - b.position);
}

type Item = Awaited<ReturnType<typeof readStock>>[number];

function stockTable(brief: Brief, currency: string, items: Item[]) {
  const { t } = brief;
  const { text, count, money, price } = fieldsOf<Item>(currency);
  const fields = [
    text(t('product'), ({ title }) => title),
    text(t('variant'), ({ detail }) => detail),
    text(t('sku'), ({ sku }) => sku),
    count(t('onHand'), ({ onHand }) => onHand),
    count(t('held'), ({ held }) => held),
    count(t('available'), ({ free }) => free),
    price(t('price'), (item) => item.price),
    money(t('value'), ({ value }) => value),
  ];
  return tableOf(titleIn(brief, currency, t('kind.stock')), items, fields, t('common:total'));
}

/** What is on the shelves now, valued at today's prices. */
export async function stock({ db }: Shop, brief: Brief): Promise<Findings> {
  const { t, settings } = brief;
  const items = await readStock(db, brief);
  const parts = currenciesOf(brief, items).map((currency) => ({ currency, own: inCurrency(items, currency) }));
  const counted = (label: string, value: number) => ({ type: 'count', label, value, before: null }) as const;
  const isLow = ({ free }: Item) => free > 0 && free <= (settings.lowStock ?? 0);
  return {
    figures: [
      ...parts.map(({ currency, own }) => ({
        ...{ ...moneyIn(currency), label: titleIn(brief, currency, t('value')) },
        ...{ value: sumOf(own, ({ value }) => value), before: null },
      })),
      counted(
        t('onHand'),
        sumOf(items, ({ onHand }) => onHand),
      ),
      counted(t('runningLow'), items.filter(isLow).length),
      counted(t('common:soldOut'), items.filter(({ free }) => free <= 0).length),
    ],
    charts: [],
    tables: parts.map(({ currency, own }) => stockTable(brief, currency, own)),
    notes: [t('notes.stock')],
  };
}
