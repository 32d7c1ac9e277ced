import { type SQL, sql } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import { isDense } from './words.ts';

/** The pattern for a typo grows with the square of a word's length. */
const longestMisspelt = 24;

/** One wrong, missing, extra or swapped letter leaves a word one of these `starts`, or its `end`. */
export function typosOf(word: string) {
  const letters = [...word];
  const forgivable = letters.length >= (isDense(word) ? 3 : 4) && letters.length <= longestMisspelt && !/\d/.test(word);
  if (!forgivable) return undefined;
  const part = (from: number, to?: number) => letters.slice(from, to).join('');
  const swapped = (at: number) => part(0, at - 1) + part(at, at + 1) + part(at - 1, at) + part(at + 1);
  const spellings = letters.flatMap((letter, at) => [
    `${part(0, at)}[^ <=^]?${part(at + 1)}`,
    `${part(0, at)}[^ <=^]${letter}${part(at + 1)}`,
    ...(at > 0 ? [swapped(at)] : []),
  ]);
  const middle = Math.floor(letters.length / 2);
  return { pattern: `(?:${spellings.join('|')})`, starts: [part(0, middle), swapped(middle)], end: part(middle) };
}

/** A range, which unlike `like` can use an index whatever the plan knows of the value. */
const startsWith = (text: SQL, start: SQL) => sql`(${text} ~>=~ ${start} and ${text} ~<~ (${start} || chr(1114111)))`;

/** The index terms for the catalogue's words that are one typo away from this one, and do not start with it. */
export async function correctionsOf(db: Db, word: string) {
  const typos = isDense(word) ? undefined : typosOf(word);
  if (!typos) return [];
  // A short word with a typo starts too many others, so it has to be the whole word.
  const whole = [...word].length < 6;
  const pattern = `^${typos.pattern}${whole ? '$' : ''}`;
  const halves = [
    ...typos.starts.map((start) => startsWith(sql`word`, sql`(select ${start}::text)`)),
    startsWith(sql`reverse(word)`, sql`(select reverse(${typos.end}))`),
  ];
  const rows = await db.execute<{ spelling: string }>(sql`
    select distinct substring(word from (select ${pattern}::text)) as spelling
    from (${sql.join(
      halves.map((half) => sql`select word from search_words where ${half}`),
      sql` union all `,
    )}) as near
    where word ~ (select ${pattern}::text)`);
  return rows.flatMap(({ spelling }) => (spelling.startsWith(word) ? [] : `'${spelling}'${whole ? '' : ':*'}`));
}

/** Adds the words in texts of index terms to those that a typo can be corrected to. */
export async function learnWords(db: Db, terms: string[]) {
  const words = [...new Set(terms.flatMap((text) => text.split(' ')))].filter(
    (term) => /^(?!\d+$)[\p{L}\p{N}]{3,}$/u.test(term) && !isDense(term),
  );
  await sqlOf(db)`
    insert into search_words select given from unnest(${words}::text[]) as given
    where not exists (select from search_words where word = given offset 0)`;
}
