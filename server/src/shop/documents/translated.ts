import type { PrintedDocument } from '../../gateways/pdf/index.ts';
import type { FrozenOrder } from '../carts/quote.ts';

/** A document's lines in its reader's language, by the translations that its order froze. */
export const linesIn = (language: string, { lines }: Pick<PrintedDocument, 'lines'>, order: FrozenOrder) =>
  lines.map((line) => {
    const sold = order.lines.find(({ title, detail }) => title === line.title && detail === line.detail);
    return { ...line, ...sold?.translations?.[language] };
  });
