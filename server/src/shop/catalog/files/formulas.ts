// A leading apostrophe makes a spreadsheet keep a cell as text. Shopify also puts one before all-digit codes.
const formula = /^[=+\-@\t\r＝＋－＠]/;
const guarded = /^'+(?:[=+\-@\t\r＝＋－＠]|\d+$)/;

/** Text that no spreadsheet runs as a formula. Text that only looks guarded is guarded too, so `unguard` restores it. */
export const guard = (text: string) => (formula.test(text) || guarded.test(text) ? `'${text}` : text);

export const unguard = (text: string) => (guarded.test(text) ? text.slice(1) : text);
