/** A fault that stops the whole file from being read. */
export class FileError extends Error {
  readonly row: number;

  constructor(message: string, row = 1) {
    super(message);
    this.row = row;
  }
}

/** A fault in one cell's value. Its message goes on from `Cell B2 (Title) is "…", which`. */
export class ValueError extends Error {}
