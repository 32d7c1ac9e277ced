import { formatMoney, isolate } from '@tillroll/shared';
import { z } from 'zod';
import type { Person } from '../access.ts';
import { wordsFor } from '../backups/words.ts';
import { listStaff, profilesOf } from '../customers/directory.ts';
import { isInReview } from '../settings/restore.ts';
import type { Shop } from '../shop.ts';
import { readFindings, Step, unreviewed } from './findings.ts';

const mostLines = 20;

export const Review = z
  .object({
    title: z.string(),
    notes: z.array(z.string()),
    steps: z.array(
      z.object({
        step: Step,
        done: z.boolean(),
        title: z.string(),
        text: z.string(),
        /** `member` is the id of one of the staff whom the reader can remove. */
        lines: z.array(z.object({ text: z.string(), member: z.string().optional() })),
        /** The name of what the step offers to do, if there is anything. */
        remedy: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: 'RestoreReview' });
export type Review = z.infer<typeof Review>;

/** The review after a restore, in words, or null if none is under way. */
export async function describeReview(
  shop: Shop,
  { id: reader, language }: Pick<Person, 'id' | 'language'>,
): Promise<Review | null> {
  const { t, time, settings } = await wordsFor(shop, language);
  const { restore } = settings;
  if (!isInReview(restore)) return null;
  const [findings, staff] = await Promise.all([readFindings(shop.db, restore), listStaff(shop)]);
  const { payments, open, toErase, waiting, pools, messages, sending } = findings;
  const dotted = (...parts: (string | false | undefined)[]) => ({
    text: parts.flatMap((part) => (part ? isolate(part, language) : [])).join(' · '),
  });
  const some = (lines: { text: string }[]) =>
    lines.length > mostLines
      ? [...lines.slice(0, mostLines), { text: t('review.more', { number: lines.length - mostLines }) }]
      : lines;
  const counted = (key: 'waiting' | 'messages' | 'broadcasts', number: number) =>
    number > 0 ? [{ text: t(`review.${key}`, { number }) }] : [];
  const orderName = (number: number | null) =>
    number === null ? t('review.lostOrder') : t('common:order', { number });

  const shown = {
    payments: {
      lines: [
        ...(restore.searched ? [] : [{ text: t('review.unsearched') }]),
        ...some(
          payments.map(({ number, facts: { amount = 0, currency, detail } }) =>
            dotted(orderName(number), currency && formatMoney(amount, currency, language), detail),
          ),
        ),
      ],
      remedy: t('step.payments.remedy'),
    },
    orders: { lines: some(open.map(({ number }) => dotted(orderName(number)))), remedy: null },
    staff: {
      lines: staff.map(({ id, name, role }) => ({
        ...dotted(name, role !== 'customer' && t(`roles.${role}`)),
        member: id === reader ? undefined : id,
      })),
      remedy: null,
    },
    erasures: {
      lines: [
        ...some((await profilesOf(shop, toErase)).map(({ name }) => dotted(name))),
        ...counted('waiting', waiting),
      ],
      remedy: toErase.length > 0 ? t('step.erasures.remedy') : null,
    },
    keys: {
      lines: some(pools.map(({ title, values, unsold }) => dotted(title, ...values, t('review.unsold', { unsold })))),
      remedy: pools.length > 0 ? t('step.keys.remedy') : null,
    },
    sends: {
      lines: [...counted('messages', messages), ...counted('broadcasts', sending.length)],
      remedy: messages + sending.length > 0 ? t('step.sends.remedy') : null,
    },
  };
  const left = unreviewed(restore, findings);
  return {
    title: t('review.title'),
    notes: [
      t('review.about', { time: time(restore.backupAt) }),
      t('review.series', { example: `R-${restore.series}-000001` }),
      t('review.seals', { number: (restore.lastSeal ?? 0) + 1 }),
    ],
    steps: Step.options.map((step) => ({
      ...{ step, done: !left.includes(step), title: t(`step.${step}.title`), text: t(`step.${step}.text`) },
      ...shown[step],
    })),
  };
}
