import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { SetupError } from '../setup-error.ts';
import { type Database, sqlOf } from './connect.ts';
import { findClients } from './programs.ts';

export type Bytes = AsyncIterable<Uint8Array>;

const schemas = ['--schema=public', '--schema=drizzle'];

/** libpq refuses an address with any parameter that it does not know, and the driver takes many more. */
const libpqParameters = /^(host|port|user|options|target_session_attrs|ssl(mode|rootcert|cert|key|negotiation))$/;

/** Other users can read a command line, so the password goes by the environment. */
function reach(url: string) {
  const address = new URL(url);
  const password = decodeURIComponent(address.password) || address.searchParams.get('password');
  address.password = '';
  const kept = [...address.searchParams].filter(([name]) => libpqParameters.test(name));
  address.search = kept.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&');
  return { args: ['--no-password', `--dbname=${address}`], env: password ? { PGPASSWORD: password } : {} };
}

/** A program's output. It ends with an error, and never quietly, if the program or its input fails. */
async function* outputOf(program: string, args: string[], { url, input = [] }: { url?: string; input?: Bytes | [] }) {
  const server = url === undefined ? undefined : reach(url);
  const inherited = Object.entries(process.env).filter(([name]) => /^(PATH|HOME|LD_LIBRARY_PATH|PG\w+)$/.test(name));
  const child = spawn(program, [...args, ...(server?.args ?? [])], {
    env: { ...Object.fromEntries(inherited), ...server?.env },
  });
  const ended = Promise.allSettled([pipeline(input, child.stdin), text(child.stderr), once(child, 'close')]);
  try {
    yield* child.stdout as Bytes; // With no encoding set, a pipe gives buffers.
    const [fed, complaint, closed] = await ended;
    // Only the input's own error says more than the program's: a program that fails also breaks its pipe.
    if (fed.status === 'rejected' && fed.reason instanceof SetupError) throw fed.reason;
    if (closed.status === 'rejected') throw new SetupError(`${program} could not be run: ${closed.reason.message}`);
    if (closed.value[0] !== 0)
      throw new SetupError(`${program} failed: ${complaint.status === 'fulfilled' ? complaint.value.trim() : ''}`);
  } finally {
    child.kill();
  }
}

async function finish(output: Bytes) {
  for await (const _ of output);
}

/** The oldest programs that are new enough for both the server and `least`, so that most machines can read a dump. */
export async function clientsFor({ db }: Pick<Database, 'db'>, least = 0) {
  const [server] = await sqlOf(db)`select current_setting('server_version_num')::int / 10000 as major`;
  return findClients(Math.max(least, server?.major));
}

/** The whole database as it stands at one moment, in pg_dump's own format. The shop goes on meanwhile. */
export const dump = (folder: string, url: string): Bytes =>
  outputOf(join(folder, 'pg_dump'), ['--format=custom', '--lock-wait-timeout=60s', ...schemas], { url });

const scriptOf = (folder: string, input: Bytes, file: string) =>
  outputOf(join(folder, 'pg_restore'), ['--no-owner', '--no-acl', `--file=${file}`, ...schemas], { input });

/** Reads a dump to its end, with no database. */
export const checkDump = (folder: string, input: Bytes) => finish(scriptOf(folder, input, devNull));

/** Empties the schemas, of a later version's types and functions too. A host may own them, and extensions in them. */
const clearing = `
  begin;
  set lock_timeout = '30s';
  set client_min_messages = error;
  create schema if not exists drizzle;
  select format('drop %s if exists %s cascade', type, identity)
  from pg_depend as held, pg_identify_object(classid, objid, 0)
  where refclassid = 'pg_namespace'::regclass and refobjid in ('public'::regnamespace, 'drizzle'::regnamespace)
    and deptype = 'n' and type <> 'extension'
    and not exists (
      select from pg_depend where (classid, objid, objsubid) = (held.classid, held.objid, 0) and deptype in ('e', 'i')) \\gexec
`;

/**
 * Puts a dump in the place of all tables, and then runs `lastly`. It is one transaction whose `commit` is the script's
 * last word, so a restore that is cut off anywhere changes nothing.
 */
export async function replaceWithDump(folder: string, url: string, input: Bytes, lastly: string) {
  async function* script() {
    yield Buffer.from(clearing);
    let opening = true;
    for await (const chunk of scriptOf(folder, input, '-')) {
      // From version 17 the script opens with a setting that older servers refuse.
      const latin = opening && Buffer.from(chunk).toString('latin1');
      yield latin ? Buffer.from(latin.replace('SET transaction_timeout = 0;', ''), 'latin1') : chunk;
      opening = false;
    }
    yield Buffer.from(`\n${lastly};\nanalyze;\ncommit;\n`);
  }
  const args = ['--no-psqlrc', '--quiet', '--set=ON_ERROR_STOP=1', '--set=VERBOSITY=terse'];
  await finish(outputOf(join(folder, 'psql'), args, { url, input: script() }));
}

/** A value for `lastly`, which takes no parameters. In hex, nothing in it can be read as SQL or as a psql command. */
export const asJsonb = (value: object) =>
  `convert_from(decode('${Buffer.from(JSON.stringify(value)).toString('hex')}', 'hex'), 'utf8')::jsonb`;
