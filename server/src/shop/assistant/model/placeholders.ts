import { type Mention, mentionsIn, numbersIn, type Span, spanOf } from '../../terms.ts';

const vaultReference = /vault:[\w-]{22}/g;
/** Private-use characters enclose what is hidden whatever stands next to it. */
const markedPart = /\uE000[^\uE001]*\uE001/g;

export const unmark = (text: string) => text.replaceAll(/[\uE000\uE001]/g, '');
export const mark = (text: string) => `\uE000${unmark(text)}\uE001`;

/** Copies JSON with each of its texts changed. The copy keeps the shape, which is why it keeps the type. */
export const mapTexts = <Value>(value: Value, change: (text: string) => string): Value =>
  JSON.parse(JSON.stringify(value), (_, inner) => (typeof inner === 'string' ? change(inner) : inner));

export const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** Puts `[personal 1]` and so on in place of personal data and vault references, and the originals back. */
export function createPlaceholders(isKnown: (mention: Mention) => boolean = () => false) {
  const originals: string[] = [];

  /** In what somebody `typed`, any number as long as a phone's is hidden, whosever it is. */
  function hide(text: string, typed = false) {
    const phones = typed ? numbersIn(text).filter(({ common }) => !common) : [];
    const spans = [
      ...[...mentionsIn(text).filter(isKnown), ...phones].map(({ span }) => span),
      ...[...text.matchAll(vaultReference), ...text.matchAll(markedPart)].map(spanOf),
    ];
    const joined: Span[] = [];
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
      const last = joined.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else joined.push([start, end]);
    }
    const pieces = joined.map(([start, end], index) => {
      const original = unmark(text.slice(start, end));
      if (!originals.includes(original)) originals.push(original);
      return `${text.slice(joined[index - 1]?.[1], start)}[personal ${originals.indexOf(original) + 1}]`;
    });
    return pieces.join('') + text.slice(joined.at(-1)?.[1]);
  }

  /** The originals come back marked. Otherwise "x[personal 1]" would make a word that the next request let through. */
  const restore = (text: string) =>
    text.replaceAll(/\[personal (\d+)\]/g, (whole, number) => {
      const original = originals[Number(number) - 1];
      return original === undefined ? whole : mark(original);
    });

  return { hide, restore };
}
