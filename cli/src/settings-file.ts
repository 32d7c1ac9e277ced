import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { SetupError } from '@tillroll/server';
import { checkout } from './environment.ts';

/** The file has no escapes, so a value is put in whichever quotes bring it back whole. */
function lineOf(name: string, value: string) {
  const lines = ['', "'", '"', '`'].map((quote) => `${name}=${quote}${value}${quote}`);
  const line = lines.find((candidate) => parseEnv(candidate)[name] === value);
  if (!line) throw new SetupError(`${name} has too many kinds of quotes to be written to a file.`);
  return line;
}

/** The text of a settings file with these values, and all its other lines. A new file starts as the example. */
export async function draftSettings(file: string, values: Record<string, string>) {
  let text = await readFile(existsSync(file) ? file : join(checkout, '.env.example'), 'utf8');
  for (const [name, value] of Object.entries(values)) {
    const old = new RegExp(`^[ \\t]*(export +)?${name}[ \\t]*=.*`, 'gm');
    const line = lineOf(name, value);
    text = text.match(old) ? text.replace(old, () => line) : `${text.trimEnd()}\n${line}\n`;
  }
  return text;
}

/** Whole or not at all, and for this user's eyes only. */
export async function writeSettings(file: string, text: string) {
  const draft = `${file}.${process.pid}`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(draft, text, { mode: 0o600, flag: 'wx', flush: true });
    await rename(draft, file);
  } catch (error) {
    throw new SetupError(`The settings cannot be written to ${file}: ${error}`);
  }
}
