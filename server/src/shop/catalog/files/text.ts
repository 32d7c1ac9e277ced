import { isAscii } from 'node:buffer';
import { detect } from 'chardet';
import { FileError } from './errors.ts';

const saveAsCsv = 'Save it as "CSV UTF-8" and import that file.';

const overlongLine = /^[^\n]{1000001}/m;

const binaryKinds = [
  ['\xd0\xcf\x11\xe0', 'an old Excel workbook (XLS)'],
  ['%PDF-', 'a PDF document'],
  ['\x1f\x8b', 'a gzip archive'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
] as const;

/** A text file's content, with `\n` for every kind of line break. */
export function readText(bytes: Uint8Array) {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const kind = binaryKinds.find(([signature]) => start.startsWith(signature))?.[1];
  if (kind) throw new FileError(`The file is ${kind}, not CSV text. ${saveAsCsv}`);

  const text = decode(bytes);
  if (text.includes('\0')) throw new FileError(`The file holds a NUL byte, so it is binary or damaged. ${saveAsCsv}`);
  // Spreadsheets neither show nor number a `sep=` line.
  const lines = text.replace(/\r+\n?/g, '\n').replace(/^"?sep=.*\n/i, '');
  if (!lines.trim()) throw new FileError('The file is empty. Export the products again.');
  if (overlongLine.test(lines)) throw new FileError('The file has a line of over 1,000,000 characters. Shorten it.');
  return lines;
}

function decode(bytes: Uint8Array) {
  const encoding = detect(sampleOf(bytes)) ?? undefined;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FileError(`The file cannot be read as text in its apparent encoding, ${encoding}. ${saveAsCsv}`);
  }
}

/**
 * chardet is slow on large files, so it gets the part where ASCII ends, cut between characters. It gets that part
 * four times, because with fewer than four characters beyond ASCII it can take UTF-8 for Latin-1.
 */
function sampleOf(bytes: Uint8Array) {
  const block = 32 * 1024;
  let start = 0;
  while (start + block < bytes.length && isAscii(bytes.subarray(start, start + block))) start += block;
  let end = start + 2 * block;
  while (end < start + 3 * block && (bytes[end] ?? 0) >= 0x80) end += 1;
  return Buffer.concat(Array(4).fill(bytes.subarray(start, end)));
}
