import { dayMs } from '@tillroll/shared';
import { lt } from 'drizzle-orm';
import { callOf, type Held, type HoldReport, holdReportSchema, localTool } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import type { Shop } from '../shop.ts';
import { isForStaff, isPerson, people } from './people.ts';
import { approvals } from './tables.ts';

const keptMs = 30 * dayMs;

/** Nobody needs to be told what they have just decided themselves. */
const isNews = ({ awaits, person }: Held, { code, detail }: NonNullable<HoldReport['ended']>) =>
  code !== 'confirmed' && detail.by !== person.id && !(awaits === 'confirmation' && code === 'done');

export const recordToolName = 'approval.record';

/** Asks those who can answer a held call, and tells the person who waits for it how it ended. */
export const recordTool = (shop: Shop) =>
  localTool({
    name: recordToolName,
    input: holdReportSchema,
    output: nothing,
    async run({ hash, ...report }, context) {
      const { db, now } = context;
      const set = {
        ...report,
        ...(report.held && { person: report.held.person.id, forStaff: isForStaff(report.held) }),
      };
      await db.delete(approvals).where(lt(approvals.createdAt, now - keptMs));
      const [row] = await db
        .insert(approvals)
        .values({ hash, ...set, createdAt: now })
        .onConflictDoUpdate({ target: approvals.hash, set })
        .returning();
      if (!row?.held) return null;
      const { held, ended } = row;
      if (!ended) {
        const permits = shop.runtime.knownGate().permits(held.request, held.context);
        await tell(context, await people.answerers(db, held, permits), { key: 'approval', hash });
      } else if (isPerson(held.person) && isNews(held, ended))
        await tell(context, held.person.id, { key: 'approval', hash });
      if (ended && held.request.origins.includes('model'))
        context.start(callOf('assistant.resume', { person: held.person.id }, hash));
      announce(context, { topic: 'approvals', person: held.person.id, right: 'refund' });
      return null;
    },
  });
