import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Sandbox, Switchboard } from '@tillroll/sandbox';
import { listSessions, type openDatabase, type Shop } from '@tillroll/server';
import { crash, isSupervised } from './supervise.ts';

/** Long enough for the page to get its answer first. */
const lastWordsMs = 150;

export interface Victim {
  shop: Shop;
  sql: Awaited<ReturnType<typeof openDatabase>>['sql'];
}

/** What the demo's page can do to the shop from outside, as a bad network, a power cut or an intruder would. */
export function createMischief(
  { shop, sql }: Victim,
  { dataDir, origin, sandbox }: { dataDir: string; origin: string; sandbox(): Sandbox },
): Switchboard {
  /** On disk, so that the row can be put back after a crash too. */
  const original = join(dataDir, 'edited-entry.json');
  const write = ({ session, entry }: { session: string; entry: string }) =>
    sql`update journal set entry = ${entry}::text::json where session = ${session} and seq = 1`;

  async function edit() {
    const [latest] = (await listSessions(shop, { flow: 'order' })).items;
    if (!latest) return 'Place an order first.';
    const session = latest.id;
    const [{ entry }] = await sql<[{ entry: string }]>`
      select entry::text from journal where session = ${session} and seq = 1`;
    await writeFile(original, JSON.stringify({ session, entry }), { flag: 'wx' });
    await write({ session, entry: entry.replace('"expectedTotal":', '$&1') });
    return "The order's total was changed in step 1, straight in the database. Now press Verify.";
  }

  async function putBack() {
    await write(JSON.parse(await readFile(original, 'utf8')));
    await rm(original);
    return 'The row is as it was. Press Verify again.';
  }

  function repeatWebhook() {
    const { stripe } = sandbox();
    const event = Object.keys(stripe.state.events).at(-1);
    if (!event) return 'Pay an order by card first.';
    stripe.resend(event);
    return 'Stripe sent its last webhook again. The shop knows its id, so no step is added.';
  }

  function kill() {
    // Telegram and Stripe live in this process too, and they are not the ones that crash: they save their state.
    setTimeout(() => crash(new URL(origin).port, sandbox().close), lastWordsMs);
    return `Process ${process.pid} is killed. A new one carries on from the journal.`;
  }

  function actions() {
    const row = existsSync(original)
      ? { id: 'putBack', label: 'Put the row back', run: putBack }
      : { id: 'edit', label: 'Edit a journal row', run: edit };
    return [
      { id: 'repeat', label: 'Repeat a webhook', run: repeatWebhook },
      ...(isSupervised ? [{ id: 'crash', label: 'Crash the server', run: kill }] : []),
      row,
    ];
  }

  return {
    switches: () => actions().map(({ id, label }) => ({ id, label, kind: 'action' })),
    flip: (id) =>
      actions()
        .find((action) => action.id === id)
        ?.run() ?? 'That cannot be done now.',
  };
}
