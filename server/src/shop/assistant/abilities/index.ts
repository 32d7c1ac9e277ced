import { hash } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../../database/connect.ts';
import { Refusal } from '../../../runtime/index.ts';
import { can, modelFor, type Person } from '../../access.ts';
import { approvals } from '../../approvals/tables.ts';
import { refusal } from '../../refusal.ts';
import { readSettings } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';
import type { Ability } from './ability.ts';
import { buying } from './buying.ts';
import { ordering } from './orders.ts';
import { running } from './running.ts';

/** A model that keeps asking must not be able to bury its person in confirmations. */
const mostWaiting = 10;

/** The one list that the assistant and MCP both offer. */
const abilities: Ability[] = [...buying, ...ordering, ...running];

export const abilitiesOf = (person: Person, more: Ability[] = []) =>
  [...abilities, ...more].filter(({ right }) => !right || can(person, right));

export const Waiting = z.object({ status: z.literal('waiting'), confirmation: z.string() });

/** Does something for a person, and says what came of it in words for a model. `cause` must be this call's alone. */
export async function perform(shop: Shop, person: Person, ability: Ability, args: unknown, cause: string) {
  const waiting = and(eq(approvals.person, person.id), isNull(approvals.ended));
  await shop.texts.ready();
  try {
    if (ability.changes && (await shop.db.$count(approvals, waiting)) >= mostWaiting)
      throw refusal('too_many_confirmations');
    const key = hash('sha256', cause).slice(0, 20);
    const caller = { shop, person, sender: modelFor(person, cause), key, settings: await readSettings(shop.db) };
    return (await ability.run(ability.input.parse(args), caller)) ?? { status: 'done' };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, detail } = error;
    if (code !== 'needs_confirmation' && code !== 'needs_approval')
      return { status: 'refused', ...shop.texts.explain(person.language, error) };
    return { status: 'waiting', confirmation: detail.hash, session: detail.session };
  }
}

/** How a person's held call has ended, or null while it waits. Its record comes a moment after the hold itself. */
export async function endOf(db: Db, person: string, confirmation: string) {
  const [row] = await db
    .select({ ended: approvals.ended })
    .from(approvals)
    .where(and(eq(approvals.hash, confirmation), eq(approvals.person, person)));
  return row?.ended ?? null;
}

/** The same in words for a model. */
export async function outcomeOf({ db, texts }: Shop, person: Person, confirmation: string) {
  const ended = await endOf(db, person.id, confirmation);
  if (!ended) return { status: 'waiting', confirmation };
  if (ended.code === 'done') return { status: 'done' };
  if (ended.code === 'confirmed') return { status: 'sent_for_approval' };
  return { status: 'refused', ...texts.explain(person.language, ended) };
}
