import { createRoute, z } from '@hono/zod-openapi';
import { timeFormatter } from '@tillroll/shared';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { isInReview } from '../settings/restore.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import type { Texts } from '../texts.ts';
import { isOpen, nextOpening } from './hours.ts';
import { pauseShop } from './pause.ts';
import { freeSlots } from './slots.ts';

const Schedule = z
  .object({
    open: z.boolean(),
    paused: z.boolean(),
    slots: z.array(z.int()),
    /** What to tell a customer while the shop is paused or closed, in their language. */
    notice: z.string().nullable(),
  })
  .meta({ id: 'Schedule' });

function noticeFor(texts: Texts, language: string, settings: Settings, firstSlot: number | undefined, now: number) {
  const [t, time] = [texts.translator(language), timeFormatter(language, settings.timezone)];
  if (settings.paused || isInReview(settings.restore)) return t('closed.paused');
  if (isOpen(settings, now)) return null;
  if (firstSlot !== undefined) return t('closed.orderAhead', { time: time(firstSlot, 'slot') });
  const opening = nextOpening(settings, now);
  return opening === undefined ? t('closed.now') : t('closed.until', { time: time(opening, 'slot') });
}

export const scheduleRoutes = ({ db, runtime, now, texts }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/schedule',
        summary: 'Whether the shop is open, and the pickup times that have room',
        responses: answers(Schedule),
      }),
      async (c) => {
        const settings = await readSettings(db);
        const slots = settings.pickup ? await freeSlots(db, settings, now()) : [];
        const notice = noticeFor(texts, c.var.person.language, settings, slots[0], now());
        return c.json({ open: isOpen(settings, now()), paused: settings.paused, slots, notice }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/pause',
        summary: 'Stop or resume taking orders',
        ...needs('fulfil'),
        request: accepts(pauseShop.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(pauseShop, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    );
