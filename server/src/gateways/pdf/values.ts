import { formatMoney } from '@tillroll/shared';
import type { Cell, Column, Measure } from './report.ts';

/** How a report's numbers and days read in one language. */
export function valuesIn(language: string) {
  const count = new Intl.NumberFormat(language);
  const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 4 });
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  return (cell: Cell, kind: Measure | Column) => {
    if (cell === null) return '';
    if (typeof cell === 'object') return formatMoney(cell.amount, cell.currency, language);
    if (typeof cell === 'string')
      return kind.type === 'day' && /^\d{4}-\d\d-\d\d$/.test(cell) ? day.format(new Date(cell)) : cell;
    if (kind.type === 'money') return formatMoney(cell, kind.currency, language);
    return kind.type === 'percent' ? percent.format(cell / 1_000_000) : count.format(cell);
  };
}
