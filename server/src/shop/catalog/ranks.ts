import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { products } from './tables.ts';
import { correctionsOf, typosOf } from './typos.ts';
import { backwards, inTitle, isDense, wholeTitle, wordsOf } from './words.ts';

const mostWords = 8;

/** How one word is looked for. The index knows only a dense word's characters, so a `check` follows for their order. */
interface Probe {
  terms: string;
  check?: SQL;
}

const characters = (part: string, mark = (one: string) => one) =>
  `(${[...part].map((one) => `'${mark(one)}'`).join(' & ')})`;

const titled = (word: string): Probe =>
  isDense(word)
    ? { terms: characters(word, inTitle), check: sql`split_part(${products.search}, '|', 1) ~ ${word}` }
    : { terms: `'${inTitle(word)}'` };

const exactly = (word: string): Probe =>
  isDense(word) ? { terms: characters(word), check: sql`${products.search} ~ ${word}` } : { terms: `'${word}'` };

function partly(word: string): Probe {
  if (isDense(word)) return exactly(word);
  return { terms: word.length < 3 ? `'${word}':*` : `('${word}':* | '${backwards(word)}':*)` };
}

async function roughly(db: Db, word: string): Promise<Probe> {
  if (!isDense(word)) return { terms: `(${[partly(word).terms, ...(await correctionsOf(db, word))].join(' | ')})` };
  const typos = typosOf(word);
  if (!typos) return exactly(word);
  const halves = [...typos.starts, typos.end].map((half) => characters(half));
  return { terms: `(${halves.join(' | ')})`, check: sql`${products.search} ~ ${typos.pattern}` };
}

/** The `select` hides the terms from the planner, which would scan the whole table for those that it thinks common. */
function meeting(probes: Probe[]) {
  const terms = sql`${products.terms} @@ (select ${probes.map(({ terms }) => terms).join(' & ')}::tsquery)`;
  return sql.join([terms, ...probes.flatMap(({ check }) => check ?? [])], sql` and `);
}

/** The condition of each rank, best first, made only once it is wanted. A product belongs to the first that it meets. */
export async function* ranksOf(db: Db, q: string) {
  const all = wordsOf(q);
  const words = [...new Set(all)].slice(0, mostWords);
  if (words.length === 0) return;
  yield meeting([{ terms: `'${wholeTitle(all)}'` }]);
  for (const probe of [titled, exactly, partly]) yield meeting(words.map(probe));
  yield meeting(await Promise.all(words.map((word) => roughly(db, word))));
}
