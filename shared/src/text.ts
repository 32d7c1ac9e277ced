const graphemes = new Intl.Segmenter();

/** At most `most` UTF-16 units, cut between graphemes, with an ellipsis where something was cut. */
export function shorten(text: string, most: number) {
  if (text.length <= most) return text;
  let kept = '';
  for (const { segment } of graphemes.segment(text)) {
    if (kept.length + segment.length >= most) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** The most UTF-16 units in a support message or a broadcast. With its heading, it fits one Telegram message. */
export const longestMessage = 3000;

/** How many keys can be added to a pool at a time. */
export const mostKeysAtOnce = 5000;
