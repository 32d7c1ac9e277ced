import type { LargeShop } from '../large-shop/index.ts';
import type { Cost } from './sides.ts';

/** What all parts compare with: the same ledger by Tillroll and as one plain pdfmake table, measured once in a run. */
export type Baseline = { rows: number; tillroll: Cost; pdfmake: Cost };

/** A part's figures, and a line about them that names its target. */
export type Part = (options: {
  quick: boolean;
  baseline(): Promise<Baseline>;
  largeShop(): Promise<LargeShop>;
}) => Promise<{ row: object; text: string; met: boolean }>;
