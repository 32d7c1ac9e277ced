import { sum } from '@tillroll/shared';
import type { Cell, Column, Measure, Table } from '../../../gateways/pdf/index.ts';

/** A column, with how to read it from a row, and whether its numbers are added up below. */
type Field<Row> = Column & { read(row: Row): Cell; summed?: boolean };

export const sumOf = <Row>(rows: Row[], read: (row: Row) => number) => sum(rows.map(read));

export const moneyIn = (currency: string): Measure => ({ type: 'money', currency });

/** The kinds of column that a table of these rows can have, with amounts in one currency. */
export function fieldsOf<Row>(currency: string) {
  const field =
    (measure: Measure | { type: 'text' } | { type: 'day' }, summed: boolean) =>
    (title: string, read: Field<Row>['read']): Field<Row> => ({ ...measure, title, read, summed });
  return {
    text: field({ type: 'text' }, false),
    day: field({ type: 'day' }, false),
    rate: field({ type: 'percent' }, false),
    count: field({ type: 'count' }, true),
    money: field(moneyIn(currency), true),
    price: field(moneyIn(currency), false),
  };
}

/** With a `total`, that word heads a last row of sums. They are the sums of the cells shown, so a table always foots. */
export function tableOf<Row>(title: string, rows: Row[], fields: Field<Row>[], total?: string): Table {
  const cells = rows.map((row) => fields.map(({ read }) => read(row)));
  const sums = fields.map(({ summed }, index) =>
    summed ? sumOf(cells, ({ [index]: cell }) => (typeof cell === 'number' ? cell : 0)) : null,
  );
  return {
    title,
    columns: fields.map(({ read: _read, summed: _summed, ...column }) => column),
    rows: cells,
    totals: total === undefined ? [] : [[total, ...sums.slice(1)]],
  };
}
