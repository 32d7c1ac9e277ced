import type { PricedRefund } from '@tillroll/shared';
import type { PrintedDocument } from '../../gateways/pdf/index.ts';
import type { Order } from '../orders/order.ts';
import type { Settings } from '../settings/settings.ts';

/** A document before it has a number and a date. */
export type Draft = Omit<PrintedDocument, 'number' | 'issuedAt' | 'timezone' | 'seller'>;

export const sellerOf = ({ name, legalName, address, taxId, contact, logo }: Settings) => ({
  name,
  legalName,
  address,
  taxId,
  contact,
  logo,
});

export function receiptFor(order: Order, reference: string | null): Draft {
  const { priced, test, fulfilment, note, currency, coupon } = order;
  const { taxIncluded, subtotal, discount, taxes, total } = priced;
  return {
    ...{ test, fulfilment, note, currency, coupon, reference, taxIncluded, subtotal, discount, taxes, total },
    kind: 'receipt',
    orderNumber: order.number,
    corrects: null,
    reason: null,
    buyer: { name: order.name, company: order.company, taxId: order.taxId },
    method: total === 0 ? 'free' : order.method,
    lines: priced.lines.map(({ title, detail, quantity, unitPrice, subtotal }) => ({
      title,
      detail,
      quantity,
      unitPrice,
      amount: subtotal,
    })),
    delivery: priced.delivery?.fee ?? null,
  };
}

/** A refund's lines are what the customer gets back, so they are after discount and include tax. */
export function creditNoteFor(
  receipt: PrintedDocument,
  priced: PricedRefund,
  refund: Pick<Draft, 'reference' | 'reason'>,
): Draft {
  const lines = priced.lines.map(({ index, quantity, total }) => ({
    title: receipt.lines[index]?.title ?? '',
    detail: receipt.lines[index]?.detail ?? null,
    quantity,
    unitPrice: Math.round(total / (quantity || 1)),
    amount: total,
  }));
  const delivery = priced.delivery?.total ?? null;
  return {
    ...{ ...receipt, ...refund, lines, delivery },
    kind: 'credit_note',
    corrects: receipt.number,
    note: null,
    coupon: null,
    discount: 0,
    taxIncluded: true,
    subtotal: priced.total - (delivery ?? 0),
    taxes: priced.taxes,
    total: priced.total,
  };
}

/** A refund that failed after its credit note was issued puts the money back in the books. */
export const reversalOf = (creditNote: PrintedDocument): Draft => ({
  ...creditNote,
  kind: 'receipt',
  corrects: creditNote.number,
  reason: null,
});
