import { z } from 'zod';
import type { Sender } from '../../runtime/index.ts';
import { broadcastSession } from '../broadcast/flow.ts';
import { orderSession } from '../payments/bills.ts';
import { findPaymentsSince } from '../payments/providers/search.ts';
import { eraseTool } from '../privacy/erase.ts';
import { refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { ordersHoldingKeys, readFindings, type Step } from './findings.ts';
import { confirmStep, dropSends, emptyKeyPools, noteSearch, reviewIn } from './tools.ts';

export const StepAction = z.enum(['remedy', 'confirm']);

/** Does what a step offers, or notes that the owner has seen to it. */
export async function actOnStep(shop: Shop, step: Step, action: z.infer<typeof StepAction>, sender: Sender) {
  const { db, runtime, log } = shop;
  if (action === 'confirm') return runtime.call(confirmStep, { step }, sender);
  const restore = reviewIn(await readSettings(db));
  const { toErase, sending } = await readFindings(db, restore);
  switch (step) {
    case 'payments':
      await findPaymentsSince(shop, restore.backupAt).catch((err) => {
        log.warn({ err }, 'The payments since the backup could not be read');
        throw refusal('payments_not_searched');
      });
      return runtime.call(noteSearch, {}, sender);
    case 'erasures':
      for (const { id } of toErase) await runtime.call(eraseTool(shop), { customer: id }, sender);
      return null;
    case 'keys':
      for (const id of await ordersHoldingKeys(db))
        await runtime.command({ ...orderSession(id), name: 'cancel' }, sender);
      return runtime.call(emptyKeyPools, {}, sender);
    case 'sends':
      for (const { id } of sending) await runtime.command({ ...broadcastSession(id), name: 'cancel' }, sender);
      return runtime.call(dropSends, {}, sender);
    default:
      throw refusal('not_allowed_now');
  }
}
