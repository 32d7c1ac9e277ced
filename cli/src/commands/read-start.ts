import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { SetupError } from '@tillroll/server';

/** Reads one byte past `mostBytes` and no more: enough for the caller to refuse a file that is too long. */
export const readStart = (file: string, mostBytes: number) =>
  buffer(createReadStream(file, { end: mostBytes })).catch((error) => {
    throw new SetupError(`${file} could not be read: ${error.code}.`);
  });
