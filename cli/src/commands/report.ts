import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { languages } from '@tillroll/locales';
import { AskedReport, makeReport, operator, readSettings, SetupError, type Shop } from '@tillroll/server';
import { formatsOf, matchLanguage, type ReportKind } from '@tillroll/shared';
import { count, type Outcome } from './outcome.ts';

interface Options {
  from?: string;
  to?: string;
  lang?: string;
  out: string;
}

export async function writeReport(shop: Shop, kind: ReportKind, { from, to, lang, out }: Options): Promise<Outcome> {
  const endings = formatsOf(kind).map((format) => `.${format}`);
  const ending = extname(out).toLowerCase();
  if (!endings.includes(ending)) throw new SetupError(`--out must end in ${endings.join(' or ')}`);
  const { data: asked, error } = AskedReport.safeParse({ kind, from, to, format: ending.slice(1) });
  if (error) throw new SetupError(`--${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}`);
  const language = lang === undefined ? (await readSettings(shop.db)).language : matchLanguage(lang, languages);
  if (!language) throw new SetupError(`--lang must be one of ${languages.join(', ')}`);

  const { bytes, ...made } = await makeReport(shop, asked, language, operator);
  await writeFile(out, bytes, { mode: 0o600 }).catch((cause) => {
    throw new SetupError(`${out} could not be written: ${cause.message}`);
  });
  return {
    json: { ...made, language, file: out, bytes: bytes.length },
    text: `Wrote ${out}: ${made.from} to ${made.to}, ${count(bytes.length, 'byte')}.`,
  };
}
