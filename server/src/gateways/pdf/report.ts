/** What the values of a column, a figure or a chart are. */
export type Measure =
  /** A whole number. */
  | { type: 'count' }
  /** Parts per million, like a tax rate. */
  | { type: 'percent' }
  /** Minor units of `currency`. */
  | { type: 'money'; currency: string };

/** A `day` is written `2026-03-14`. */
export type Column = { title: string } & (Measure | { type: 'text' } | { type: 'day' });

/** Null is empty. A string in a column of numbers is text, and an amount in another currency than its column's names it. */
export type Cell = string | number | { amount: number; currency: string } | null;

export type Table = {
  title: string;
  columns: Column[];
  rows: Cell[][];
  /** Set apart below the rows. The first cell is a label, whatever its column's type. */
  totals: Cell[][];
};

/** A headline figure. `before` is its value in the period before, or null where there is nothing to compare. */
export type Figure = { label: string; value: number; before: number | null } & Measure;

/** Both kinds have one value for each label. A chart over time is read from left to right in every language. */
export type Chart = {
  title: string;
  /** `bar` lies on its side and suits a short ranking by name; `line` suits days. */
  kind: 'bar' | 'line';
  /** A label such as `2026-03-14` is shown as a day. */
  labels: string[];
  /** The first is drawn in colour, and any other in grey, as the period before is. */
  series: { name: string; values: number[] }[];
} & Measure;

/** A report whose words are already in its reader's language, and whose numbers and days are not yet formatted. */
export type PrintedReport = {
  title: string;
  /** Such as `1 – 31 March 2026`. */
  period: string;
  /** Says what the figures are compared with, such as `Against 1 – 28 February 2026`. */
  comparison: string | null;
  /** Epoch milliseconds. */
  createdAt: number;
  /** `details` are lines of small print: legal name, address, tax id. `logo` is a picture's id. */
  shop: { name: string; details: string[]; logo: string | null };
  figures: Figure[];
  charts: Chart[];
  tables: Table[];
  /** Small print at the end. */
  notes: string[];
};

export type Paper = 'A4' | 'Letter';

export type ReportOptions = {
  language: string;
  paper: Paper;
  /** Stops the work at once, and rejects the promise. */
  signal?: AbortSignal;
  /** Called now and then with the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
};
