import type { Column, PrintedReport } from '../../server/src/gateways/pdf/index.ts';

const money = (title: string): Column => ({ title, type: 'money', currency: 'USD' });
const text = (title: string): Column => ({ title, type: 'text' });

/** A year's documents. Every row has a number, a provider id and amounts of its own, so no cache can hold them. */
export function ledgerOf(length: number): PrintedReport {
  const rows = Array.from({ length }, (_, at) => {
    const total = 300 + ((at * 7919) % 49_999);
    const day = new Date(Date.UTC(2026, 0, 1 + Math.floor((at * 365) / length))).toISOString().slice(0, 10);
    const reference = `pi_${(BigInt(at + 1) * 0x9e3779b97f4a7c15f39cc0605cedn).toString(36).slice(-18)}`;
    const method = at % 3 ? 'Stripe' : 'Telegram';
    return [
      day,
      `R-${String(at + 1).padStart(6, '0')}`,
      method,
      reference,
      Math.round(total / 11),
      total,
      30 + Math.round(total * 0.029),
    ];
  });
  const columns: Column[] = [
    { title: 'Day', type: 'day' },
    ...['Document', 'Method', 'Provider id'].map(text),
    ...['Tax', 'Total', 'Fee'].map(money),
  ];
  return {
    ...{ title: 'Ledger', period: '2026', comparison: null, createdAt: 0, figures: [], charts: [], notes: [] },
    shop: { name: 'Corner Cafe', details: [], logo: null },
    tables: [{ title: 'Documents', columns, rows, totals: [] }],
  };
}

/** The default export of each side. */
export type Printer = (report: PrintedReport) => Promise<Uint8Array>;
