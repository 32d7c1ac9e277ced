import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { serveSandbox } from '@tillroll/sandbox';
import { connect } from '../../server/src/database/connect.ts';
import { signIn } from './client.ts';
import { startCluster } from './cluster.ts';
import { createDiary } from './diary.ts';
import { furnish } from './furnish.ts';
import type { Plan } from './plan.ts';
import { startProxy } from './proxy.ts';
import { type Server, superviseServer } from './server.ts';

export type Stage = Awaited<ReturnType<typeof setStage>>;

const keys = { botToken: '7000000002:chaos', stripeKey: 'sk_live_chaos', stripeWebhookSecret: 'whsec_chaos' };

/** A real shop on two servers, with its database and logs in `folder`, and the sandbox as its outside world. */
export async function setStage(plan: Plan, folder: string) {
  await using undo = new AsyncDisposableStack();
  const diary = createDiary();
  const cluster = undo.use(await startCluster(folder));
  const { db, close } = connect(cluster.url, { max: 1 });
  undo.defer(close);
  const sandbox = await serveSandbox(keys);
  undo.defer(sandbox.close);
  const servers: Server[] = [];
  const proxy = undo.use(await startProxy(() => servers.flatMap((server) => server.url() ?? [])));
  sandbox.stripe.setWebhookUrl(`${proxy.origin}/webhooks/stripe`);

  // Every setting is given, so that none can come from a developer's own .env file.
  const env = {
    ...{ HOST: '127.0.0.1', PORT: '0', PUBLIC_URL: proxy.origin },
    ...{ DATA_DIR: folder, DATABASE_URL: cluster.url, MASTER_KEY: randomBytes(32).toString('hex') },
    ...{ BOT_TOKEN: keys.botToken, TELEGRAM_API_ROOT: sandbox.origin, STRIPE_API_BASE: sandbox.origin },
    ...{ STRIPE_SECRET_KEY: keys.stripeKey, STRIPE_WEBHOOK_SECRET: keys.stripeWebhookSecret },
  };
  for (const name of ['first', 'second'])
    servers.push(undo.use(superviseServer(env, join(folder, `${name}.log`), diary)));

  function newcomer(number: number) {
    const person = sandbox.telegram.user({ id: 7_300_000_000 + number, first_name: `Guest ${number}` });
    person.allowWriting();
    return signIn(proxy.origin, person);
  }

  // A server that starts in a shop with no owner prints an invitation, so two servers make two staff.
  const invitations = await Promise.all(servers.map((server) => server.ready()));
  const staff = [await newcomer(-1), await newcomer(-2)] as const;
  for (const [index, member] of staff.entries())
    await member.send('POST', '/me/invitation', { token: invitations[index]?.ownerLink?.split('start=join-')[1] });

  const goods = await furnish(staff[0], plan);
  const { stripe, telegram } = sandbox;
  const held = undo.move();
  return {
    ...{ plan, diary, cluster, db, servers, stripe, telegram, staff, goods, newcomer },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
