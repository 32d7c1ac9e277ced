import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkout } from '../../cli/src/environment.ts';
import manifest from '../../package.json' with { type: 'json' };
import { backupsOf } from '../backups/support.ts';
import { pdfText } from '../support/pdf.ts';
import { freeAddress, scratchFolder, signInToDemo, startServer, takeOwnership, tillroll } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

const installMs = 15 * 60_000;
const scratch = mkdtempSync(join(tmpdir(), 'tillroll-package-'));
const source = join(scratch, 'source');
afterAll(() => rmSync(scratch, { recursive: true, force: true }), installMs);

// A user's shell has neither the test runner's variables nor the checkout's programs.
const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|NODE_PATH|VITEST)/.test(name))),
  PATH: [dirname(process.execPath), ...folders].join(delimiter),
};
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout.trim();

// The files as they are now, in a repository of their own, so the checkout's HEAD and history do not matter.
beforeAll(async () => {
  const files = await run(checkout, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((file) => file && existsSync(join(checkout, file))))
    cpSync(join(checkout, file), join(source, file));
  const git = (...args) => run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@shop.example', ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Package');
}, installMs);

const tarball = async () => join(source, await run(source, 'npm', 'pack', '--silent'));
const gitUrl = async () => `git+file://${source}`;

async function expectPage(address) {
  const [, script] = (await (await fetch(address)).text()).match(/<script type="module"[^>]* src="([^"]+)"/);
  expect((await fetch(new URL(script, address))).headers.get('Content-Type')).toContain('javascript');
}

async function sell(customer, search) {
  const { items } = await customer.get(`/products?q=${search}`);
  const { id, paymentUrl } = await customer.order(items[0].variants[0].id);
  await fetch(paymentUrl, { method: 'POST', body: new URLSearchParams({ outcome: 'pay' }) });
  await customer.waitFor(id, { paid: true });
  return { product: items[0], receipt: pdfText(await customer.bytes(`/orders/${id}/receipt.pdf`)) };
}

describe.for([
  ['a tarball, globally', tarball, true],
  ['a git URL, globally', gitUrl, true],
  ['a git URL, into a project', gitUrl, false],
])('installed from %s', ([, locate, globally]) => {
  const prefix = mkdtempSync(join(scratch, 'prefix-'));
  const command = [join(prefix, globally ? 'bin' : 'node_modules/.bin', 'tillroll')];
  beforeAll(async () => {
    await run(prefix, 'npm', 'install', `--global=${globally}`, '--prefix', prefix, await locate());
  }, installMs);

  /** A user with nothing in their home folder. */
  function newUser() {
    const HOME = scratchFolder();
    mkdirSync(join(HOME, 'work'));
    return { command, HOME, cwd: join(HOME, 'work'), PATH: env.PATH };
  }

  test('it knows its version', async () => {
    expect((await tillroll(newUser(), '--version')).stdout.trim()).toBe(manifest.version);
  });

  test('the demo sells, with its pages, pictures and receipts', async () => {
    const user = newUser();
    const DATA_DIR = scratchFolder();
    const server = await startServer({ ...user, DATA_DIR });
    await expectPage(`${server.origin}/`);
    await expectPage(`${server.origin}/app/`);
    const { product, receipt } = await sell(await signInToDemo(server, 'alice'), 'espresso');
    expect(receipt).toMatch(/Espresso.*\$2\.40/);
    const picture = await fetch(`${server.origin}/pictures/${product.pictures[0]}/large.jpg`);
    expect(picture.headers.get('Content-Type')).toBe('image/jpeg');
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
  });

  test('a real shop is set up, imports, sells, reports and is restored', async () => {
    const user = newUser();
    const { sandbox, withWebhooks } = await createWorld();
    const { origin, PORT } = await freeAddress();
    const settings = { ...user, ...withWebhooks(origin), PORT };
    const { json } = await tillroll(settings, 'init', '--json');
    expect(json.file).toBe(join(user.HOME, '.config/tillroll/.env'));
    expect(statSync(json.file).mode & 0o777).toBe(0o600);

    const server = await startServer(settings);
    const owner = await takeOwnership(server, sandbox);
    await expectPage(`${origin}/app/`);
    writeFileSync(join(user.cwd, 'list.csv'), 'name,price\nTea 茶 Чай ★,4.50\n');
    expect((await tillroll(settings, 'import', 'list.csv', '--json')).json).toMatchObject({ created: 1 });
    expect((await sell(owner, 'tea')).receipt).toMatch(/Tea 茶 Чай ★.*\$4\.50/);
    for (const args of [['report', 'sales', '--out', 'sales.xlsx'], ['backup'], ['doctor'], ['replay', '--all']])
      expect(await tillroll(settings, ...args)).toMatchObject({ code: 0, stderr: '' });
    expect(await server.stop()).toMatchObject({ code: 0 });
    const backup = join(json.dataDir, 'backups', backupsOf(settings)[0]);
    expect(await tillroll(settings, 'restore', backup, '--yes')).toMatchObject({ code: 0, stderr: '' });
  });
});
