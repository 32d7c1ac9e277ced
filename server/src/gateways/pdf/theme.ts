export type Style = { size: number; color: string; bold?: boolean };

export const colors = {
  ink: '#1c2128',
  muted: '#5f6873',
  faint: '#aab2bd',
  rule: '#dde1e6',
  panel: '#f3f5f8',
  accent: '#1f5fbf',
  wash: '#e3edfb',
  warning: '#8a3b00',
  band: '#ffe9c2',
};

export const body: Style = { size: 10, color: colors.ink };
export const bold: Style = { ...body, bold: true };
export const small: Style = { size: 8.5, color: colors.muted };
export const large: Style = { ...bold, size: 15 };

export const gap = 12;
export const lineHeight = ({ size }: Style) => size * 1.4;

/** In points. Receipts are A5: a phone shows its whole width at a size that can be read, and it scales to A4. */
export const papers = {
  A5: { width: 419.53, height: 595.28, margin: 32 },
  A4: { width: 595.28, height: 841.89, margin: 40 },
  Letter: { width: 612, height: 792, margin: 40 },
};
