import { and, asc, gt, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { type ProductRow, productColumns, products } from './tables.ts';
import { backwards, isDense, wholeTitle, wordsOf } from './words.ts';

const mostWords = 8;
/** The pattern for a typo grows with the square of a word's length. */
const longestMisspelt = 24;
/** A cursor is a rank times this, plus a product's id. */
const rankStep = 2 ** 31;

const characters = (part: string) => `(${[...part].map((one) => `'${one}'`).join(' & ')})`;
const whole = (word: string) => (isDense(word) ? characters(word) : `'${word}'`);
const starting = (part: string) => (isDense(part) ? characters(part) : `'${part}':*`);
const ending = (part: string) => (isDense(part) ? characters(part) : `'${backwards(part)}':*`);

/** How one word is looked for: `terms` asks the index for candidates, and `pattern` checks each. */
interface Probe {
  terms: string;
  pattern: string;
}

const exactly = (word: string): Probe => ({ terms: whole(word), pattern: isDense(word) ? word : ` ${word} ` });

function partly(word: string): Probe {
  if (isDense(word)) return exactly(word);
  if (word.length < 3) return { terms: starting(word), pattern: ` ${word}` };
  return { terms: `(${starting(word)} | ${ending(word)})`, pattern: ` ${word}| [^ <]*${word} ` };
}

/** One wrong, missing, extra or swapped letter leaves one half of a word whole, unless the swap is at the middle. */
function roughly(word: string): Probe {
  const letters = [...word];
  const { terms, pattern } = partly(word);
  const forgivable = letters.length >= (isDense(word) ? 3 : 4) && letters.length <= longestMisspelt && !/\d/.test(word);
  if (!forgivable) return { terms, pattern };
  const part = (from: number, to?: number) => letters.slice(from, to).join('');
  const swapped = (at: number) => part(0, at - 1) + part(at, at + 1) + part(at - 1, at) + part(at + 1);
  const spellings = letters.flatMap((letter, at) => [
    `${part(0, at)}[^ <=]?${part(at + 1)}`,
    `${part(0, at)}[^ <=]${letter}${part(at + 1)}`,
    ...(at > 0 ? [swapped(at)] : []),
  ]);
  const middle = Math.floor(letters.length / 2);
  const halves = [starting(part(0, middle)), ending(part(middle)), starting(swapped(middle))];
  const any = `(?:${spellings.join('|')})`;
  // A short word with a typo starts too many others, so it has to be the whole word.
  const misspelt = isDense(word) ? any : ` ${any}${letters.length < 6 ? ' ' : ''}`;
  return { terms: `(${halves.join(' | ')})`, pattern: `${pattern}|${misspelt}` };
}

const indexed = (terms: string) => sql`${products.terms} @@ ${terms}::tsquery`;

/** The conditions of each rank, best first. A product belongs to the first that it meets. */
function ranksOf(q: string): { candidates: SQL; check: SQL }[] {
  const all = wordsOf(q);
  if (all.length === 0) return [];
  const rank = (probe: (word: string) => Probe, text: SQL) => {
    const probes = [...new Set(all)].slice(0, mostWords).map(probe);
    const checks = probes.map(({ pattern }) => sql`${text} ~ ${pattern}`);
    return { candidates: indexed(probes.map(({ terms }) => terms).join(' & ')), check: sql.join(checks, sql` and `) };
  };
  const [title, anywhere] = [sql`split_part(${products.search}, '|', 1)`, sql`${products.search}`];
  return [
    { candidates: indexed(`'${wholeTitle(all)}'`), check: sql`strpos(${anywhere}, ${`${wholeTitle(all)} `}) > 0` },
    rank(exactly, title),
    rank(exactly, anywhere),
    rank(partly, anywhere),
    rank(roughly, anywhere),
  ];
}

export interface Paging {
  q?: string;
  cursor?: number;
  limit?: number;
}

/** A page of the products that meet `filter`: the oldest first, or with `q` the best matches first. */
export async function pageOfProducts(db: Db, filter: SQL | undefined, { q, cursor = 0, limit = 24 }: Paging) {
  const matches = q
    ? ranksOf(q).map(({ candidates, check }, rank, ranks) =>
        and(candidates, ...ranks.slice(0, rank).map((better) => sql`not (${better.check})`), check),
      )
    : [undefined];
  const found = [];
  for (let rank = Math.floor(cursor / rankStep); rank < matches.length && found.length <= limit; rank++) {
    const rows: ProductRow[] = await db
      .select(productColumns)
      .from(products)
      .where(and(filter, gt(products.id, Math.max(0, cursor - rank * rankStep)), matches[rank]))
      .orderBy(asc(products.id))
      .limit(limit + 1 - found.length);
    found.push(...rows.map((row) => ({ row, cursor: rank * rankStep + row.id })));
  }
  const page = found.slice(0, limit);
  return { rows: page.map(({ row }) => row), next: found.length > limit ? String(page.at(-1)?.cursor) : null };
}
