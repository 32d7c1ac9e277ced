const rightToLeft = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];
const directions = new Map<string, 'ltr' | 'rtl'>();

/** By the language's script, since not every browser has `Intl.Locale`'s own text direction. */
export function directionOf(language: string) {
  const direction =
    directions.get(language) ??
    (rightToLeft.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr');
  directions.set(language, direction);
  return direction;
}

/** Keeps an amount or a name in one piece among right-to-left words. Its own letters decide which way it runs. */
export const isolate = (text: string, language: string) =>
  directionOf(language) === 'rtl' ? `\u2068${text.replaceAll('\u200f', '')}\u2069` : text;

/** What was typed, with Persian and Arabic digits and separators as ASCII, and no invisible marks of direction. */
export const latinDigits = (typed: string) =>
  typed
    .replaceAll(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('٫', '.')
    .replaceAll('،', ',')
    .replaceAll(/[٬\p{Bidi_Control}]/gu, '');

const counters = new Map<string, Intl.NumberFormat>();

/** A count in the language's own digits. */
export function formatCount(count: number, language: string) {
  const counter = counters.get(language) ?? new Intl.NumberFormat(language, { useGrouping: false });
  counters.set(language, counter);
  return counter.format(count);
}
