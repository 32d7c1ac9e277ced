import type texts from '@tillroll/locales/en/import-problems.json';
import type { KeyOf } from '@tillroll/shared';

/** Each has a text of the same name: a whole sentence for a file, and for a cell what follows its name and value. */
export type FileCode = KeyOf<typeof texts.file>;
export type CellCode = KeyOf<typeof texts.cell>;
export type Values = Record<string, string | number>;

/** A fault that stops the whole file from being read. */
export class FileError extends Error {
  readonly code: FileCode;
  readonly values: Values;
  readonly row: number;

  constructor(code: FileCode, values: Values = {}, row = 1) {
    super(code);
    this.code = code;
    this.values = values;
    this.row = row;
  }
}

/** A fault in one cell's value. */
export class ValueError extends Error {
  readonly code: CellCode;
  readonly values: Values;

  constructor(code: CellCode, values: Values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}
