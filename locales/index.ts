import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Every text on disk, by language and namespace. A language is a folder here; the Mini App bundles the same files. */
export const texts: Record<string, Record<string, object>> = {};

for (const file of globSync('*/*.json', { cwd: import.meta.dirname }).sort()) {
  const language = dirname(file);
  texts[language] ??= {};
  texts[language][basename(file, '.json')] = JSON.parse(readFileSync(join(import.meta.dirname, file), 'utf8'));
}

export const languages = Object.keys(texts);
