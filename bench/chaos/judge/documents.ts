import type { Books } from './books.ts';
import { total } from './compare.ts';
import type { Truth } from './truth.ts';

export function judgeNumbers({ documents, counters }: Books) {
  return counters.flatMap(({ series, last }) => {
    const serials = documents.filter((document) => document.series === series).map(({ serial }) => serial);
    const gap = serials.sort((a, b) => a - b).findIndex((serial, index) => serial !== index + 1);
    if (gap >= 0) return `Series ${series} breaks at number ${gap + 1}`;
    return serials.length === last ? [] : `Series ${series} has used ${last} numbers for ${serials.length} documents`;
  });
}

/** Order by order, so that two errors cannot cancel out. A lost dispute is no refund, and gets no credit note. */
export function judgeTotals({ orders, documents }: Books, { payments, refunds }: Truth) {
  const signed = documents.map(({ order, snapshot: { kind, total } }) => ({
    order,
    amount: kind === 'receipt' ? total : -total,
  }));
  return orders.flatMap(({ id }) => {
    const sum = (rows: { order?: string; amount: number }[]) => total(rows.filter(({ order }) => order === id));
    const [shown, kept] = [sum(signed), sum(payments) - sum(refunds)];
    if (kept < 0) return `Order ${id} gave back ${-kept} more than it took`;
    return shown === kept ? [] : `The documents of order ${id} come to ${shown}, and the shop kept ${kept}`;
  });
}
