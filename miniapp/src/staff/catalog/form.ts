import type { Draft } from './draft.ts';

/** What each part of the product's form is given. */
export interface Form {
  draft: Draft;
  change: (fields: Partial<Draft> | ((latest: Draft) => Partial<Draft>)) => void;
  currency: string;
  /** Faults are marked once a save has been tried. */
  tried: boolean;
  /** The id of the picture that a source stands for, if there is one yet. */
  pictureOf: (source: string | null) => string | undefined;
}

/** A list with some fields of one item changed. */
export const patched = <Item extends { key: number }>(items: Item[], key: number, fields: Partial<Item>) =>
  items.map((item) => (item.key === key ? { ...item, ...fields } : item));
