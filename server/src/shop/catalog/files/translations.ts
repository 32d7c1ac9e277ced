import { languages } from '@tillroll/locales';
import { matchLanguage } from '@tillroll/shared';
import { ValueError } from './errors.ts';
import { type Header, recogniser } from './header.ts';
import type { ImportedTranslation } from './product.ts';
import { limits } from './product.ts';

/** In a file of any format, a column such as `Title [de]` holds a translation. */
export const translationHeaders = {
  title: ['Title', 'Name'],
  description: ['Description', 'Body (HTML)'],
  category: ['Category', 'Type'],
  names: ['Options'],
} as const satisfies Record<keyof ImportedTranslation, unknown>;

const recognise = recogniser(translationHeaders);

export type TranslationColumn = ReturnType<typeof translationColumns>[number];

/** `language` is missing where the brackets hold a tag that the shop has no texts for. */
export const translationColumns = ({ cells }: Header) =>
  cells.flatMap((cell, index) => {
    const header = cell.trim();
    const [, label = '', tag] = /^(.{1,20})\[([a-z]{2,3}(?:[-_]\w{2,8})?)\]$/i.exec(header) ?? [];
    const part = recognise(label);
    return part ? { index, header, part, language: matchLanguage(tag?.replace('_', '-'), languages) } : [];
  });

const escaped = (name: string) => name.replaceAll(/[\\=]/g, '\\$&').replaceAll('\n', '\\n');
const unescaped = (name: string) => name.trim().replaceAll(/\\([\\=n])/g, (_, sign) => (sign === 'n' ? '\n' : sign));

/** A line such as `Large = Groß` for each name. Those with no translation yet are there to be filled in. */
export const writeNames = (names: [string, string][]) =>
  names.map(([original, translation]) => `${escaped(original)} = ${escaped(translation)}`.trim()).join('\n');

export function readNames(text: string): Record<string, string> {
  const pairs = text.split('\n').flatMap((line) => {
    if (!line.trim()) return [];
    const [, original, translation] =
      /^((?:\\.|[^\\=])+)=(.*)$/s.exec(line.slice(0, 5 * limits.name))?.map(unescaped) ?? [];
    if (!original || translation === undefined) throw new ValueError('not_pairs');
    if (translation.length > limits.name) throw new ValueError('too_long', { most: limits.name });
    return translation ? [[original, translation]] : [];
  });
  return Object.fromEntries(pairs);
}
