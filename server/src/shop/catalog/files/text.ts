import { isAscii } from 'node:buffer';
import { detect } from 'chardet';
import { FileError } from './errors.ts';

const overlongLine = /^[^\n]{1000001}/m;

const binaryKinds = [
  ['\xd0\xcf\x11\xe0', 'is_xls'],
  ['%PDF-', 'is_pdf'],
  ['\x1f\x8b', 'is_gzip'],
  ['\x89PNG', 'is_picture'],
  ['\xff\xd8\xff', 'is_picture'],
] as const;

/** A text file's content, with `\n` for every kind of line break. */
export function readText(bytes: Uint8Array) {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const kind = binaryKinds.find(([signature]) => start.startsWith(signature))?.[1];
  if (kind) throw new FileError(kind);

  const text = decode(bytes);
  if (text.includes('\0')) throw new FileError('is_binary');
  // Spreadsheets neither show nor number a `sep=` line.
  const lines = text.replace(/\r+\n?/g, '\n').replace(/^"?sep=.*\n/i, '');
  if (!lines.trim()) throw new FileError('is_empty');
  if (overlongLine.test(lines)) throw new FileError('line_too_long');
  return lines;
}

function decode(bytes: Uint8Array) {
  const encoding = detect(sampleOf(bytes)) ?? undefined;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FileError('bad_encoding', { encoding: encoding ?? 'UTF-8' });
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
