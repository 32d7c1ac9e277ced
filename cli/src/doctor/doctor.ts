import { connectTelegram } from '@tillroll/bot';
import {
  botOf,
  checkAccount,
  checkMasterKey,
  checkMode,
  checkVersion,
  describeDatabase,
  findInstallation,
  peekDatabase,
  peekStripe,
} from '@tillroll/server';
import { count, type Outcome } from '../commands/outcome.ts';
import type { Outside } from '../environment.ts';
import { botName } from '../identity.ts';
import { findMasterKey } from '../master-key.ts';
import { originOf, type Surroundings } from '../open.ts';
import { checkBackups } from './backups.ts';
import { type Finding, findingOf, ok, problem, skipped, warning } from './finding.ts';
import { checkClock, checkDisk } from './machine.ts';
import { checkStripeEvents, checkStripeKey } from './stripe.ts';
import { checkAddress, checkWebhook } from './telegram.ts';

const attempt = (check: () => Promise<Finding>, mend = 'Mend the other problems, and try again.') =>
  check().catch((error) => findingOf(error, mend));

/** What the database says, as far as it can be opened with no change to it. */
async function examineData({ environment, now }: Surroundings, undo: AsyncDisposableStack) {
  const database = await peekDatabase({ url: environment.databaseUrl, dataDir: environment.dataDir });
  if (!database) return { finding: ok('None yet: the first start makes a private one.') };
  undo.defer(database.close);
  await checkVersion(database.db);
  const installation = await findInstallation(database.db);
  if (installation) checkMode(installation, false);
  const { version, megabytes, durable, time } = await describeDatabase(database.db);
  const found = `PostgreSQL ${version}, ${installation ? `${megabytes} MB` : 'with no shop in it yet'}.`;
  const finding = durable
    ? ok(found)
    : warning(`${found} A power cut can lose orders.`, 'Turn its fsync and synchronous_commit on.');
  return { finding, lead: time - now(), stored: installation && { database, db: database.db, installation } };
}

async function examine(surroundings: Surroundings, outside: Outside): Promise<Record<string, Finding>> {
  const { environment, now, log } = surroundings;
  const { botToken, publicUrl } = outside;
  const { gateway, probe } = connectTelegram({ token: botToken, apiRoot: outside.telegramApiRoot, log, onReach() {} });
  await using undo = new AsyncDisposableStack();
  const data: Awaited<ReturnType<typeof examineData>> = await examineData(surroundings, undo).catch((error) => ({
    finding: findingOf(error, 'See that PostgreSQL is running, and that DATABASE_URL and DATA_DIR are right.'),
  }));
  const { stored } = data;
  const masterKey = await findMasterKey(environment).catch(() => undefined);
  const key = await attempt(async () => {
    if (!stored) return skipped('There is no data to try it on.');
    checkMasterKey(stored.installation, masterKey);
    return ok("It is the database's own.");
  });
  const opened = stored && masterKey && key.status === 'ok' ? { ...stored, masterKey } : undefined;
  const stripe = await peekStripe({ ...outside, now }, opened);

  const token = attempt(async () => {
    const name = await botName(gateway);
    if (stored) checkAccount(stored.installation, 'bot', botOf(botToken));
    return ok(`Telegram knows it as ${name}.`);
  });
  const stripeKey = attempt(() => checkStripeKey(stripe, stored?.installation));
  const works = async (finding: Promise<Finding>) => (await finding).status !== 'problem';
  const checks = {
    token,
    webhook: attempt(async () =>
      (await works(token)) ? checkWebhook(probe, publicUrl, now()) : skipped('It needs a working token.'),
    ),
    address: attempt(() => checkAddress(publicUrl, originOf(environment.host, environment.port))),
    'stripe key': stripeKey,
    'stripe events': attempt(async () =>
      stripe && (await works(stripeKey)) ? checkStripeEvents(stripe, publicUrl) : skipped('They need a working key.'),
    ),
    database: data.finding,
    'master key': key,
    clock: probe.time().then((time) => checkClock({ Telegram: time && time - now(), PostgreSQL: data.lead })),
    disk: attempt(() => checkDisk(environment.dataDir), 'Make DATA_DIR a folder that this user can write to.'),
    backups: attempt(
      async () =>
        stored ? checkBackups(surroundings, stored.database, stored.installation) : skipped('There is no data yet.'),
      'Backups fail until that is mended.',
    ),
  };
  return Object.fromEntries(await Promise.all(Object.entries(checks).map(async ([name, one]) => [name, await one])));
}

/** Checks all that a real shop depends on, whether or not it is running, and changes nothing. */
export async function doctor(surroundings: Surroundings): Promise<Outcome> {
  const { outside } = surroundings.environment;
  const findings = outside
    ? await examine(surroundings, outside)
    : { token: problem('BOT_TOKEN is not set, so only the demo can run.', 'Run: tillroll init') };
  const checks = Object.entries(findings).map(([name, finding]) => ({ name, ...finding }));
  const tally = (wanted: Finding['status']) => checks.filter(({ status }) => status === wanted).length;
  const lines = checks.flatMap(({ name, status, found, mend }) => [
    `${status.padEnd(9)}${name.padEnd(15)}${found}`,
    ...(mend?.split('\n') ?? []).map((line) => ' '.repeat(24) + line),
  ]);
  const failed = tally('problem') > 0;
  const summary = `${count(tally('problem'), 'problem')}, ${count(tally('warning'), 'warning')}.`;
  return { json: { ok: !failed, checks }, text: [...lines, '', summary].join('\n'), failed };
}
