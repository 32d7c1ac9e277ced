import { z } from 'zod';
import { ParameterError } from '../errors.ts';
import { integer, text } from './params.ts';

const time = integer(0).optional();
const exactly = integer(0).transform((second) => ({ gte: second, lte: second, gt: undefined, lt: undefined }));

export const listParams = z.strictObject({
  created: z.union([z.strictObject({ gt: time, gte: time, lt: time, lte: time }), exactly]).optional(),
  ending_before: text().optional(),
  limit: integer(1, 100).optional(),
  starting_after: text().optional(),
});

/** One page of `rows`, newest first. A cursor need not pass the filter: its object may have changed since. */
export function pageOf<Row extends { id: string; created: number }>(
  url: string,
  rows: Row[],
  { created = {}, ending_before, limit = 10, starting_after }: z.output<typeof listParams>,
  fits: (row: Row) => boolean,
) {
  if (starting_after && ending_before) {
    throw new ParameterError('You may only specify one of these parameters: ending_before, starting_after.');
  }
  const sorted = rows.toReversed().sort((a, b) => b.created - a.created);
  const position = (id: string, param: string) => {
    const index = sorted.findIndex((row) => row.id === id);
    if (index < 0) throw new ParameterError(`No such object: '${id}'`, param, 'resource_missing');
    return index;
  };
  const { gt = -1, gte = 0, lt = Infinity, lte = Infinity } = created;
  const found = sorted
    .slice(
      starting_after ? position(starting_after, 'starting_after') + 1 : 0,
      ending_before ? position(ending_before, 'ending_before') : undefined,
    )
    .filter((row) => row.created > gt && row.created >= gte && row.created < lt && row.created <= lte && fits(row));
  const data = ending_before ? found.slice(-limit) : found.slice(0, limit);
  return { object: 'list', data, has_more: found.length > limit, url };
}
