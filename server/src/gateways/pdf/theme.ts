import type { CustomTableLayout, Style } from 'pdfmake/interfaces.js';

/** A5, in points: a phone shows its whole width at a size that can be read, and it scales to A4 for print. */
export const page = { width: 419.53, height: 595.28, margin: 32 };
export const contentWidth = page.width - 2 * page.margin;
export const gap = 12;

export const colors = { ink: '#1c2128', muted: '#5f6873', rule: '#dde1e6', warning: '#8a3b00', band: '#ffe9c2' };
export const fontSize = 10;
export const small = { fontSize: 8.5, color: colors.muted } satisfies Style;

/** Give columns fixed widths: pdfmake stretches a flexible one past the page to fit its longest word. */
export const plainTable: CustomTableLayout = {
  vLineWidth: () => 0,
  paddingLeft: (column) => (column === 0 ? 0 : gap),
  paddingRight: () => 0,
};
