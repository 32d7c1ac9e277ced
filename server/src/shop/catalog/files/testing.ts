import { worded } from './problems.ts';
import { readCatalog } from './read.ts';

/** Reads a file, and gives its problems as an English reader sees them. */
export async function readInEnglish(...given: Parameters<typeof readCatalog>) {
  const catalog = await readCatalog(...given);
  const problems = catalog.problems.map((problem) => worded(problem, 'en'));
  return { ...catalog, problems: problems.map(({ row, severity, message }) => ({ row, severity, message })) };
}
