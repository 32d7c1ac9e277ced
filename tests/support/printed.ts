import { execFileSync } from 'node:child_process';

export const line = (title, detail = null) => ({ title, detail, quantity: 1, unitPrice: 2499, amount: 2499 });
export const receipt = {
  kind: 'receipt',
  number: 'R-000012',
  issuedAt: Date.UTC(2026, 2, 14, 22, 30),
  timezone: 'Europe/Moscow',
  test: false,
  orderNumber: 1042,
  corrects: null,
  reason: null,
  seller: {
    name: 'Corner Cafe',
    legalName: 'Corner Ltd',
    address: '1 Mill Lane',
    taxId: 'GB123',
    contact: '@corner',
    logo: null,
  },
  buyer: { name: 'Ada', company: null, taxId: null },
  method: 'stripe',
  reference: 'pi_123',
  fulfilment: 'delivery',
  note: null,
  currency: 'USD',
  taxIncluded: false,
  lines: [line('House beans', '1 kg, ground')],
  subtotal: 2499,
  discount: 0,
  coupon: null,
  delivery: 644,
  taxes: [{ rate: 107_500, net: 2499, tax: 269 }],
  total: 3412,
};

export const report = {
  title: 'Sales',
  period: 'March 2026',
  comparison: null,
  createdAt: receipt.issuedAt,
  shop: { name: 'Corner Cafe', details: [], logo: null },
  figures: [],
  charts: [],
  tables: [],
  notes: [],
};

/** For a gateway with no logo and no rewording. */
export const plainSources = { pictures: { read: async () => undefined }, rewording: async () => ({}) };

const poppler = (program, options, input) =>
  execFileSync(program, [...options, '-', '-'], { input, encoding: 'utf8', maxBuffer: 1e8 });

/** The words in the order in which they were drawn, with each stretch of white space as one space. */
export const drawnText = (bytes) => poppler('pdftotext', ['-raw'], bytes).replace(/\s+/g, ' ');

/** Each word with its box. Its characters are in the order in which their glyphs stand, from the left. */
export const wordsOf = (bytes) =>
  poppler('pdftotext', ['-bbox'], bytes)
    .split('<page ')
    .flatMap((boxes, page) =>
      [...boxes.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map(
        ([, left, top, right, bottom, text]) => ({
          page,
          left: +left,
          top: +top,
          right: +right,
          bottom: +bottom,
          text,
        }),
      ),
    );

/** Each line as an eye would scan it from left to right, whatever its script, without spaces. */
export function linesFromLeft(bytes) {
  const lines = [];
  for (const word of wordsOf(bytes)) {
    const middle = (word.top + word.bottom) / 2;
    const line = lines.find((other) => other.page === word.page && Math.abs(other.middle - middle) < 4);
    if (line) line.words.push(word);
    else lines.push({ page: word.page, middle, words: [word] });
  }
  return lines.map(({ words }) =>
    words
      .sort((a, b) => a.left - b.left)
      .map(({ text }) => text)
      .join(''),
  );
}

/** The different shapes that the embedded fonts draw on the first page. */
export function outlinesOf(bytes) {
  const svg = poppler('pdftocairo', ['-svg', '-l', '1'], bytes);
  const glyphs = [...svg.matchAll(/id="(glyph[\d-]+)">\s*<path[^>]* d="([^"]+)/g)];
  return new Set(glyphs.filter(([, id]) => svg.includes(`href="#${id}"`)).map(([, , outline]) => outline));
}
