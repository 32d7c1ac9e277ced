import type { Cell, Figure, Table } from '../../../gateways/pdf/index.ts';
import { hurryFees } from '../../payments/fees.ts';
import type { Shop } from '../../shop.ts';
import { type Adjustment, countTestDocuments, isDispute, isOutsideSales, readAdjustments } from './books.ts';
import { type Brief, currenciesOf, type Findings, inCurrency, titleIn } from './brief.ts';
import { type Entry, readEntries } from './entries.ts';
import { fieldsOf, moneyIn, sumOf, tableOf } from './table.ts';
import { methodName, minus, moved, testNotes } from './takings.ts';

const mostEntries = 250_000;

type Charged = Pick<Entry, 'fee' | 'feeCurrency' | 'currency'>;

const signed = ({ kind }: Entry, amount: number) => (kind === 'receipt' ? amount : minus(amount));
const totalOf = (entry: Entry) => signed(entry, entry.total);
const taxOf = (entry: Entry) =>
  signed(
    entry,
    sumOf(entry.taxes, ({ tax }) => tax),
  );

/** A fee in another currency names it, and so stays out of its column's sum. */
function feeCell({ fee, feeCurrency, currency }: Charged): Cell {
  if (fee === null || feeCurrency === null) return null;
  return feeCurrency === currency ? minus(fee) : { amount: minus(fee), currency: feeCurrency };
}

function entryTable(brief: Brief, currency: string, entries: Entry[]) {
  const { t } = brief;
  // Worded once, since a large ledger would spend most of its time on the same few words.
  const kinds = { receipt: t('entry.receipt'), credit_note: t('entry.credit_note'), reversal: t('entry.reversal') };
  const methods = new Map(
    [...new Set(entries.map(({ method }) => method))].map((one) => [one, methodName(brief, one)]),
  );
  const { day, text, money } = fieldsOf<Entry>(currency);
  const fields = [
    day(t('day'), (entry) => entry.day),
    text(t('document'), ({ number }) => number),
    text(t('type'), ({ kind, corrects }) => kinds[kind === 'receipt' && corrects ? 'reversal' : kind]),
    text(t('order'), ({ order }) => String(order)),
    text(t('paymentMethod'), ({ method }) => methods.get(method) ?? method),
    text(t('providerId'), ({ reference }) => reference),
    money(t('beforeTax'), (entry) => totalOf(entry) - taxOf(entry)),
    money(t('tax'), taxOf),
    money(t('common:total'), totalOf),
    ...(methods.has('stripe') ? [money(t('fee'), feeCell)] : []),
  ];
  return tableOf(titleIn(brief, currency, t('kind.documents')), entries, fields, t('common:total'));
}

function adjustmentTable(brief: Brief, currency: string, adjustments: Adjustment[]) {
  const { t } = brief;
  const { day, text, money } = fieldsOf<Adjustment>(currency);
  const fields = [
    day(t('day'), (row) => row.day),
    text(t('type'), ({ kind }) => t(`entry.${kind}`)),
    text(t('order'), ({ order }) => String(order)),
    text(t('paymentMethod'), ({ method }) => methodName(brief, method)),
    text(t('providerId'), ({ reference }) => reference),
    money(t('amount'), ({ kind, amount }) => (kind === 'dispute_fee' ? null : amount)),
    money(t('fee'), (row) => (row.kind === 'dispute_fee' ? row.amount : row.kind === 'surplus' ? feeCell(row) : null)),
  ];
  return tableOf(titleIn(brief, currency, t('withoutDocument')), adjustments, fields, t('common:total'));
}

/** Every fee as money that left the shop, in the currency that Stripe took it in. */
const feesOf = (entries: Entry[], adjustments: Adjustment[]) => [
  ...[...entries, ...adjustments.filter(({ kind }) => kind === 'surplus')].flatMap(({ fee, feeCurrency }) =>
    fee === null || feeCurrency === null ? [] : { amount: minus(fee), currency: feeCurrency },
  ),
  ...adjustments.filter(({ kind }) => kind === 'dispute_fee'),
];

function describe(brief: Brief, currency: string, entries: Entry[], adjustments: Adjustment[], fees: number) {
  const { t } = brief;
  const [sales, net] = [sumOf(entries, (entry) => (entry.corrects ? 0 : entry.total)), sumOf(entries, totalOf)];
  const disputes = moved(adjustments.filter(isDispute));
  const lines = [
    { name: t('sales'), amount: sales },
    { name: t('refunds'), amount: net - sales },
    { name: t('outsideSales'), amount: moved(adjustments.filter(isOutsideSales)) },
    { name: t('disputeLosses'), amount: disputes },
    { name: t('fees'), amount: fees },
  ];
  const { text, money } = fieldsOf<(typeof lines)[number]>(currency);
  const fields = [text(t('figure'), ({ name }) => name), money(t('amount'), ({ amount }) => amount)];
  const details = [entryTable(brief, currency, entries), adjustmentTable(brief, currency, adjustments)];
  const tables: Table[] = [
    tableOf(titleIn(brief, currency, t('summary')), lines, fields, t('kept')),
    ...details.filter(({ rows }) => rows.length > 0),
  ];
  const headlines = { net, fees: minus(fees), disputeLosses: minus(disputes) };
  const figures = (['net', 'fees', 'disputeLosses'] as const)
    .filter((name) => name === 'net' || headlines[name] !== 0)
    .map(
      (name): Figure => ({
        ...moneyIn(currency),
        label: titleIn(brief, currency, t(name)),
        value: headlines[name],
        before: null,
      }),
    );
  return { tables, figures };
}

/** Every receipt and credit note, and all other money that came or went. It names no buyer. */
export async function ledger(shop: Shop, brief: Brief): Promise<Findings> {
  const { db } = shop;
  const { t, period } = brief;
  await hurryFees(shop);
  const entries = await readEntries(db, period, mostEntries, brief);
  const [adjustments, tests] = await Promise.all([readAdjustments(db, period), countTestDocuments(db, period)]);
  const fees = feesOf(entries, adjustments);
  const parts = currenciesOf(brief, [...entries, ...adjustments, ...fees]).map((currency) => {
    const taken = sumOf(inCurrency(fees, currency), ({ amount }) => amount);
    return describe(brief, currency, inCurrency(entries, currency), inCurrency(adjustments, currency), taken);
  });
  const unknown = [
    ...entries.filter(({ corrects }) => !corrects),
    ...adjustments.filter(({ kind }) => kind === 'surplus'),
  ].filter(({ method, fee }) => method === 'stripe' && fee === null).length;
  return {
    figures: parts.flatMap(({ figures }) => figures),
    charts: [],
    tables: parts.flatMap(({ tables }) => tables),
    notes: [
      t('notes.refunds'),
      ...(unknown > 0 ? [t('notes.fees', { number: unknown })] : []),
      ...testNotes(brief, tests),
    ],
  };
}
