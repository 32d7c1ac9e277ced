import { createRequire } from 'node:module';
import { expect } from 'vitest';

const fromServer = createRequire(new URL('../../server/package.json', import.meta.url));

/** Makes a report through the API, and returns how it ended, with its file. */
export async function made(client, asked) {
  const path = `/staff/reports/${(await client.post('/staff/reports', asked)).id}`;
  await expect.poll(async () => (await client.get(path)).status, { timeout: 90_000 }).not.toBe('making');
  const report = await client.get(path);
  return { ...report, path, bytes: report.status === 'ready' ? Buffer.from(await client.bytes(`${path}/file`)) : null };
}

/** A CSV report's tables by title, each with its row of headings. Its first and last blocks are its heading and notes. */
export function csvTables(bytes) {
  const blocks = bytes.toString().split('\n\n').slice(1, -1);
  const tables = blocks.map((block) => fromServer('papaparse').parse(block, { delimiter: ',' }).data);
  return Object.fromEntries(tables.map(([[title], ...rows]) => [title, rows]));
}

export const csvOf = async (client, asked) => csvTables((await made(client, { ...asked, format: 'csv' })).bytes);

export function sheetsOf(bytes) {
  const read = fromServer('read-excel-file/node');
  return (read.default ?? read)(bytes);
}

export const unzipped = (bytes) => fromServer('fflate').unzipSync(bytes);

/** A screen's table, with its totals as last rows. */
export function rowsOf({ tables }, title) {
  const { rows, totals } = tables.find((table) => table.title === title);
  return [...rows, ...totals];
}

export const figuresOf = ({ figures }) => Object.fromEntries(figures.map(({ label, value }) => [label, value]));
