import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeSettings, invitationLink, operator, replay, setCurrency, tendBackups } from '@tillroll/server';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { restore } from '../../cli/src/commands/restore.ts';
import { readEnvironment } from '../../cli/src/environment.ts';
import { listen } from '../../cli/src/listen.ts';
import { serve } from '../../cli/src/serve.ts';
import { signIn } from '../support/client.ts';
import { joinCodeIn, scratchFolder } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

export const backupsOf = ({ DATA_DIR }) => readdirSync(join(DATA_DIR, 'backups')).sort();

export const steps = ['payments', 'orders', 'staff', 'erasures', 'keys', 'sends'];

/** A shop with an owner that can be stopped, restored and started again, against one Telegram and one Stripe. */
export async function stoppableShop(variables = {}) {
  let ahead = 0;
  const now = () => Date.now() + ahead;
  const world = await createWorld({ now, floodControl: false });
  const { telegram, stripe, people } = world.sandbox;
  const env = { ...world.polling, ...variables };
  const surroundings = (settings) => ({ environment: readEnvironment(settings), now, log: pino({ level: 'silent' }) });

  async function start(settings = env, { webhooks = false } = {}) {
    const listener = await listen({ host: '127.0.0.1', port: 0 });
    const { origin } = listener;
    const running = await serve(surroundings({ ...settings, ...(webhooks && { PUBLIC_URL: origin }) }), listener);
    const { shop } = running;
    const stop = () => running[Symbol.asyncDispose]();
    onTestFinished(stop);
    async function as(person, role) {
      person.allowWriting();
      const client = await signIn(origin, person);
      const link = role && (await invitationLink(shop, role, operator));
      if (link) await client.post('/me/invitation', { token: joinCodeIn(link).replace('join-', '') });
      return client;
    }
    return {
      ...{ shop, origin, stop, as },
      backUp: async () => (await tendBackups(shop, { manual: true })).made.path,
      set: (change) => shop.runtime.call(changeSettings, change, operator),
      expectReplay: async () => expect((await replay(shop.db)).differences).toEqual([]),
    };
  }

  const first = await start();
  await first.shop.runtime.call(setCurrency, { currency: 'USD' }, operator);
  const owner = await first.as(people.owner, 'owner');

  /** A copy of the recovery key, away from the data folder. */
  function takeKey() {
    const copy = join(scratchFolder(), 'my key.txt');
    writeFileSync(copy, readFileSync(join(env.DATA_DIR, 'recovery.key')));
    return copy;
  }

  return {
    ...{ ...world, env, telegram, stripe, people, first, owner, start, takeKey, surroundings },
    moveClock: (ms) => (ahead += ms),
    restore: (file, options = {}, settings = env) =>
      restore(surroundings(settings), file, { check: false, yes: true, save: true, ...options }),
  };
}

export async function finishReview(owner) {
  for (const step of steps) await owner.post(`/staff/restore/${step}/confirm`);
  await owner.post('/staff/restore/finish');
}
