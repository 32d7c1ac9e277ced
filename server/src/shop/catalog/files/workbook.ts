import { stringify } from 'csv-stringify/sync';
import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { FileError } from './errors.ts';

const largestUnpacked = 400 * 2 ** 20;

export const isZip = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/**
 * The archive's XML parts, packed again with no compression. A part is unpacked into a buffer of the size that it
 * declares, so one that lies about its size cannot take more memory either.
 */
function repack(bytes: Uint8Array) {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter(part) {
      if (!/\.(?:xml|rels)$/.test(part.name)) return false;
      size += Math.max(part.originalSize, part.size);
      if (size <= largestUnpacked) return true;
      throw new FileError('unpacks_too_large', { megabytes: largestUnpacked / 2 ** 20 });
    },
  });
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}

/** A number as the sheet shows it. A fourth decimal keeps 1.125 from looking like a thousand and more. */
const numberText = (stored: string) =>
  String(Number(Number(stored).toPrecision(15))).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');

/** The first sheet that has any cells, as CSV, and the names of the other such sheets. */
export async function readSheet(bytes: Uint8Array) {
  const sheets = await Promise.try(() => readWorkbook(repack(bytes), { parseNumber: numberText })).catch((error) => {
    if (error instanceof FileError) throw error;
    throw new FileError('damaged_workbook');
  });
  const [first, ...others] = sheets.filter(({ data }) => data.length > 0);
  const cast = { boolean: String, date: (date: Date) => date.toISOString().slice(0, 10) };
  const csv = stringify(first?.data ?? [], { cast, bom: true, quoted_match: /[;\t|]/ });
  return { csv: Buffer.from(csv), others: others.map(({ sheet }) => sheet) };
}
