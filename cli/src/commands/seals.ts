import { readFile, stat } from 'node:fs/promises';
import {
  type Audit,
  audit,
  auditExport,
  exportSession,
  operator,
  publicKeyOf,
  SetupError,
  type Shop,
  sealForExport,
  sealTool,
} from '@tillroll/server';
import { Refusal } from '@tillroll/shared';
import { InvalidArgumentError } from 'commander';
import { count, type Outcome } from './outcome.ts';

const largestExport = 256 * 2 ** 20;

interface Options {
  key?: string;
  seal?: string;
}

/** A key and a digest are both 32 bytes in base64url. */
export function asKeyOrDigest(text: string) {
  if (/^[\w-]{43}$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError('It is 43 letters, digits, "-" and "_". Copy it whole.');
}

function problemLine({ seal, session, entry, reason }: Audit['problems'][number]) {
  const place =
    session === undefined ? `Seal${seal === undefined ? 's' : ` ${seal}`}` : `Session ${session}, entry ${entry}`;
  // A forged file's text must not steer the terminal.
  return `${place}: ${reason}.`.replaceAll(/\p{Cc}/gu, '?');
}

function verdict({ sessions, entries, sealed, seal, failed, problems }: Audit) {
  if (failed > 0) return [...problems.map(problemLine), `Not verified: ${count(failed, 'problem')}.`];
  return [
    `Verified ${count(sessions, 'session')} with ${count(entries, 'entry', 'entries')}, ${sealed.toLocaleString('en')} of them sealed.`,
    seal ? `Seal ${seal.number} of ${new Date(seal.at).toISOString()}: ${seal.digest}` : 'There is no seal yet.',
  ];
}

export async function verifyDatabase(shop: Shop, { key = publicKeyOf(shop), seal }: Options): Promise<Outcome> {
  const found = await audit(shop.db, { publicKey: key, digest: seal });
  const advice = "To rule out removed seals, pass --seal with the newest digest in the owner's chat.";
  const lines = [...verdict(found), ...(seal || found.failed > 0 ? [] : [advice])];
  return { json: { ...found, publicKey: key }, text: lines.join('\n'), failed: found.failed > 0 };
}

async function readJson(path: string): Promise<unknown> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new SetupError(`There is no file ${path}`);
  if (file.size > largestExport) throw new SetupError(`${path} is larger than ${largestExport / 2 ** 20} MB`);
  const text = new TextDecoder().decode(await readFile(path));
  return Promise.try(() => JSON.parse(text)).catch(() => undefined);
}

export async function verifyFile(path: string, { key, seal }: Options): Promise<Outcome> {
  if (!key) throw new SetupError("Pass --key with the shop's public key. Its owner finds it under Seals.");
  const found = auditExport(await readJson(path), { publicKey: key, digest: seal });
  if (!found) throw new SetupError(`${path} is not an exported session, or is damaged.`);
  const lines = [...(found.failed > 0 ? [] : [`Session ${found.session}`]), ...verdict(found)];
  return { json: found, text: lines.join('\n'), failed: found.failed > 0 };
}

export async function exportJournal(shop: Shop, session: string): Promise<Outcome> {
  await sealForExport(shop, session, operator);
  const json = await exportSession(shop.db, publicKeyOf(shop), session).catch((error) => {
    const missing = error instanceof Refusal && error.code === 'not_found';
    throw missing ? new SetupError(`There is no session "${session}". An order's is order:ID.`) : error;
  });
  return { json, text: JSON.stringify(json) };
}

export async function sealNow(shop: Shop): Promise<Outcome> {
  const json = await shop.runtime.call(sealTool(shop), {}, operator);
  return { json, text: `Seal ${json.number}, over ${count(json.sessions, 'session')}: ${json.digest}` };
}

export async function printKey(shop: Shop): Promise<Outcome> {
  const publicKey = publicKeyOf(shop);
  return { json: { publicKey }, text: publicKey };
}
