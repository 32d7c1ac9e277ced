import { z } from 'zod';
import { type LocalContext, listSeals, localTool } from '../../runtime/index.ts';
import { operator } from '../access.ts';
import { dropAllTokens } from '../assistant/mcp/tokens.ts';
import { emptyPools } from '../catalog/key-pools.ts';
import { dropAllUpdates } from '../chat/updates.ts';
import { endSignIns } from '../customers/tokens.ts';
import { nothing } from '../fields.ts';
import { dropNoticesUpTo, lastNotice } from '../notices/outbox.ts';
import { skipOrderNumbers } from '../orders/order.ts';
import { refusal } from '../refusal.ts';
import { isInReview, type Restore } from '../settings/restore.ts';
import { lockSettings, readSettings, type Settings } from '../settings/settings.ts';
import { saveSettings } from '../settings/tools.ts';
import type { Shop } from '../shop.ts';
import { readFindings, Step, unreviewed } from './findings.ts';

export function reviewIn({ restore }: Settings) {
  if (!isInReview(restore)) throw refusal('no_review');
  return restore;
}

/** A tool that works on the review under way. What it returns is laid over the restore's record. */
const reviewTool = <Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
  run: (restore: Restore, context: LocalContext, args: z.infer<z.ZodObject<Shape>>) => Promise<Partial<Restore>>,
) =>
  localTool({
    name,
    input: z.object(shape),
    output: nothing,
    async run(args, context) {
      const restore = reviewIn(await lockSettings(context.db));
      await saveSettings(context, { restore: { ...restore, ...(await run(restore, context, args)) } });
      return null;
    },
  });

/** Ends whatever may have been used up or revoked since the backup. Its arguments put the restore on record. */
const begin = reviewTool('restore.begin', { backupAt: z.int(), series: z.string() }, async ({ stage }, { db }) => {
  if (stage !== 'loaded') return {};
  await endSignIns(db);
  await dropAllTokens(db);
  await dropAllUpdates(db);
  await skipOrderNumbers(db);
  const [seal] = await listSeals(db, 1);
  return { stage: 'review', lastSeal: seal?.number ?? 0, lastNotice: await lastNotice(db) };
});

export const noteSearch = reviewTool('restore.noteSearch', {}, async () => ({ searched: true }));

export const confirmStep = reviewTool('restore.confirm', { step: Step }, async ({ reviewed }, _, { step }) => ({
  reviewed: [...new Set([...reviewed, step])],
}));

export const emptyKeyPools = reviewTool('restore.emptyPools', {}, async (_, context) => {
  await emptyPools(context);
  return {};
});

export const dropSends = reviewTool('restore.dropSends', {}, async ({ lastNotice = 0 }, { db }) => {
  await dropNoticesUpTo(db, lastNotice);
  return {};
});

export const finishReview = reviewTool('restore.finish', {}, async (restore, { db }) => {
  if (unreviewed(restore, await readFindings(db, restore)).length > 0) throw refusal('review_unfinished');
  return { stage: 'done', erased: [] };
});

export const restoreTools = [begin, noteSearch, confirmStep, emptyKeyPools, dropSends, finishReview];

/** Whichever process first opens restored data does this, before it does anything else. */
export async function beginReview({ db, runtime, restore: watch }: Shop) {
  if (!(await watch.inReview())) return;
  const { restore } = await readSettings(db);
  if (restore?.stage === 'loaded')
    await runtime.call(begin, { backupAt: restore.backupAt, series: restore.series }, operator);
}
