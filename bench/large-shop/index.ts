import { randomBytes } from 'node:crypto';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveSandbox } from '@tillroll/sandbox';
import { addDays, dayOf } from '@tillroll/shared';
import { connect } from '../../server/src/database/connect.ts';
import { readSettings } from '../../server/src/shop/settings/settings.ts';
import { startScratchCluster } from '../../tests/support/scratch-cluster.ts';
import { signIn } from '../chaos/client.ts';
import { createDiary } from '../chaos/diary.ts';
import { superviseServer } from '../chaos/server.ts';
import { fillOrders } from './orders.ts';
import { fillProducts } from './products.ts';

export type LargeShop = Awaited<ReturnType<typeof openLargeShop>>;

const keys = { botToken: '7000000003:large', stripeKey: 'sk_live_large', stripeWebhookSecret: 'whsec_large' };

/** A real server on a cluster of its own, in dollars, with this many products, and this many orders in the year to yesterday. */
export async function openLargeShop(size: { products: number; orders: number }, variables: NodeJS.ProcessEnv = {}) {
  await using undo = new AsyncDisposableStack();
  const { path: folder } = undo.use(await mkdtempDisposable(join(tmpdir(), 'tillroll-bench-')));
  const cluster = undo.adopt(await startScratchCluster({ fsync: true }), ({ close }) => close());
  const { db, sql } = undo.adopt(connect(cluster.url, { max: 1 }), ({ close }) => close());
  const sandbox = undo.adopt(await serveSandbox({ ...keys, floodControl: false }), ({ close }) => close());
  // Every setting is given, so that none can come from a developer's own .env file.
  const env = {
    ...{ HOST: '127.0.0.1', PORT: '0', PUBLIC_URL: '', STRIPE_WEBHOOK_SECRET: '', BOT_TOKEN: keys.botToken },
    ...{ DATA_DIR: folder, DATABASE_URL: cluster.url, MASTER_KEY: randomBytes(32).toString('hex') },
    ...{ TELEGRAM_API_ROOT: sandbox.origin, STRIPE_API_BASE: sandbox.origin, STRIPE_SECRET_KEY: keys.stripeKey },
    ...variables,
  };
  const { url, ownerLink } = await undo.use(superviseServer(env, join(folder, 'server.log'), createDiary())).ready();
  const origin = new URL(url).origin;

  const owner = await signIn(origin, sandbox.people.owner);
  await owner.send('POST', '/me/invitation', { token: ownerLink?.split('start=join-')[1] });
  await owner.send('PUT', '/staff/currency', { currency: 'USD' });
  await owner.send('PATCH', '/staff/settings', { cash: true, taxRate: 100_000 });
  await fillProducts(db, 0, size.products);
  const year = await fillOrders(sql, await readSettings(db), size.orders, addDays(dayOf(Date.now(), 'UTC'), -1));
  // What autovacuum and the checkpointer would have done in that year.
  await sql`vacuum analyze`;
  await sql`checkpoint`;

  const held = undo.move();
  return {
    ...size,
    origin,
    env,
    db,
    sql,
    sandbox,
    owner,
    year,
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
