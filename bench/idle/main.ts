import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { serveSandbox } from '@tillroll/sandbox';
import { connect } from '../../server/src/database/connect.ts';
import { startScratchCluster, withDatabaseName } from '../../tests/support/scratch-cluster.ts';
import { type Benchmark, describeMachine } from '../benchmark.ts';
import { createDiary } from '../chaos/diary.ts';
import { superviseServer } from '../chaos/server.ts';
import { fill } from './fill.ts';

const keys = { botToken: '7000000003:idle', stripeKey: 'sk_live_idle', stripeWebhookSecret: 'whsec_idle' };
const metricsToken = 'token-of-the-benchmark';
const targets = { perSecond: 5, moreMegabytes: 30 };
/** PostgreSQL can take ten seconds to count an idle connection's last transactions. */
const settleMs = 12_000;

async function megabytesOf(url: string) {
  const response = await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${metricsToken}` } });
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(await response.text())?.[1]) / 1e6;
}

const idle: Benchmark = async ({ quick }) => {
  const [people, seconds] = quick ? [2000, 10] : [100_000, 120];
  await using undo = new AsyncDisposableStack();
  const folder = undo.adopt(await mkdtemp(join(tmpdir(), 'tillroll-idle-')), (path) => rm(path, { recursive: true }));
  const cluster = undo.adopt(await startScratchCluster({ fsync: false }), ({ close }) => close());
  const sandbox = undo.adopt(await serveSandbox(keys), ({ close }) => close());
  // The count is read from another database, so that reading it adds nothing to it.
  const outside = undo.adopt(connect(cluster.url, { max: 1 }), ({ close }) => close()).sql;
  await outside`create database idle`;
  const url = withDatabaseName(cluster.url, 'idle');
  const { sql } = undo.adopt(connect(url, { max: 1 }), ({ close }) => close());
  // Every setting is given, so that none can come from a developer's own .env file.
  const env = {
    ...{ HOST: '127.0.0.1', PORT: '0', PUBLIC_URL: '', DATA_DIR: folder, DATABASE_URL: url, MASTER_KEY: '' },
    ...{ BOT_TOKEN: keys.botToken, TELEGRAM_API_ROOT: sandbox.origin, METRICS_TOKEN: metricsToken },
    ...{ STRIPE_SECRET_KEY: keys.stripeKey, STRIPE_WEBHOOK_SECRET: '', STRIPE_API_BASE: sandbox.origin },
  };
  const server = undo.use(superviseServer(env, join(folder, 'server.log'), createDiary()));

  async function transactions() {
    const [row] =
      await outside`select xact_commit + xact_rollback as count from pg_stat_database where datname = 'idle'`;
    return Number(row?.count);
  }

  /** In a new process, so that memory which filling the shop left behind is not counted. */
  async function measure() {
    const [row] = await sql`select count(*) from sessions where status = 'waiting'`;
    server.kill();
    const started = await server.ready();
    await pause(settleMs);
    const before = await transactions();
    await pause(seconds * 1000);
    const perSecond = ((await transactions()) - before) / seconds;
    return { waiting: Number(row?.count), perSecond, megabytes: await megabytesOf(started.url) };
  }

  await server.ready();
  const empty = await measure();
  await fill(await server.ready(), sandbox, people);
  while ((await sql`select from notices limit 1`).length > 0) await pause(500);
  const full = await measure();

  const more = full.megabytes - empty.megabytes;
  const met = full.waiting >= people && full.perSecond < targets.perSecond && more < targets.moreMegabytes;
  const rows = [empty, full];
  const lines = [
    describeMachine(),
    ...rows.map(
      ({ waiting, perSecond, megabytes }) =>
        `${waiting} waiting sessions: ${perSecond.toFixed(1)} transactions a second, ${megabytes.toFixed(0)} MB`,
    ),
    `Target, under ${targets.perSecond} a second and under ${targets.moreMegabytes} MB more: ${met ? 'met' : 'missed'}`,
  ];
  return { rows, text: lines.join('\n'), failed: !met };
};

export default idle;
