import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { checkout } from '../../cli/src/environment.ts';
import { signIn } from './client.ts';

/** Every setting, empty, so that a developer's own `.env` never reaches a test. */
const unset = parseEnv(readFileSync(join(checkout, '.env.example'), 'utf8'));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tillroll-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** For a server whose address must be known before it starts, or stay the same across restarts. */
export async function freeAddress() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const PORT = String(server.address().port);
  await once(server.close(), 'close');
  return { PORT, origin: `http://127.0.0.1:${PORT}` };
}

/** `command`, `cwd` and `input` say how it is run. The rest is its environment. */
function launch({ command = [process.execPath, join(checkout, 'cli/src/main.ts')], cwd, input, ...settings }, args) {
  const env = { PATH: process.env.PATH, ...unset, PORT: '0', ...settings };
  if (
    !(env.DATA_DIR || env.HOME) ||
    (env.BOT_TOKEN && !env.TELEGRAM_API_ROOT) ||
    (env.STRIPE_SECRET_KEY && !env.STRIPE_API_BASE)
  )
    throw new Error('A test must name its own data folder, Telegram and Stripe.');
  const child = spawn(command[0], [...command.slice(1), ...args], { env, cwd });
  if (input !== undefined) child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop());
  return { child, output, ended, stop };
}

/** Runs the command to its end: `{ code, stdout, stderr }`, and with `--json` the one value that it printed. */
export async function tillroll(settings, ...args) {
  const result = await launch(settings, args).ended;
  return args.includes('--json') ? { ...result, json: JSON.parse(result.stdout) } : result;
}

/** Runs `tillroll start` until `stop(signal)`, or the end of the test. */
export async function startServer(settings) {
  const { child, output, ended, stop } = launch(settings, ['start']);
  await Promise.race([once(child.stdout, 'data'), ended]);
  const [origin] = output.stdout.match(/http:\/\/[\d.]+:\d+/) ?? [];
  if (!origin) throw new Error(`The server did not start:\n${output.stderr}`);
  return { origin, output, stop, joinCode: joinCodeIn(output.stdout) };
}

/** The API as one of the people on the demo's page. */
export async function signInToDemo({ origin }, key) {
  const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' };
  const { initData } = await (await fetch(`${origin}/sandbox/people/${key}/launch`, request)).json();
  return signIn(origin, { initData: () => initData });
}

/** What Telegram puts after `/start` when an owner link is opened. */
export const joinCodeIn = (text) => text.match(/\?start=(join-[\w-]+)/)?.[1];

/** Opens the printed link as the sandbox's owner, chooses dollars, and returns the API as that owner. */
export async function takeOwnership({ origin, joinCode }, { people }) {
  people.owner.say(`/start ${joinCode}`);
  const owner = await signIn(origin, people.owner);
  await expect.poll(() => owner.get('/me')).toMatchObject({ role: 'owner' });
  await owner.put('/staff/currency', { currency: 'USD' });
  return owner;
}
