import { z } from 'zod';
import type { Person } from '../access.ts';
import { namesOf } from '../customers/names.ts';
import type { Shop } from '../shop.ts';
import { Reason } from '../texts.ts';
import { mayAnswer } from './people.ts';
import type { approvals } from './tables.ts';
import { Line, linesOf, titleOf, wordFor } from './words.ts';

export const Approval = z
  .object({
    /** Of the call and its arguments, which is how an answer binds to them. */
    hash: z.string(),
    awaits: z.enum(['confirmation', 'approval']),
    tool: z.string(),
    title: z.string(),
    lines: z.array(Line),
    asker: z.string().nullable(),
    mine: z.boolean(),
    /** Some of the values came from a language model. */
    fromModel: z.boolean(),
    rule: z.string(),
    ruleTitle: z.string(),
    expiresAt: z.int(),
    /** Null while it waits. Its `code` is `done`, `confirmed` or that of a refusal. */
    outcome: Reason.nullable(),
    actions: z.array(z.enum(['approve', 'reject'])),
  })
  .meta({ id: 'Approval' });

/** Those of the rows that are the reader's own, or theirs to answer. */
export async function viewApprovals(shop: Shop, reader: Person, rows: (typeof approvals.$inferSelect)[]) {
  const { language } = reader;
  const t = shop.texts.translator(language);
  const [gate, nameOf] = await Promise.all([
    shop.runtime.gate(),
    namesOf(
      shop,
      rows.flatMap(({ person }) => person ?? []),
    ),
  ]);
  const views: z.infer<typeof Approval>[] = [];
  for (const { hash, held, ended } of reader.inGroup ? [] : rows) {
    if (!held) continue;
    const { request, awaits, rule, person } = held;
    const mine = person.id === reader.id;
    const asked = mayAnswer(reader, held, gate.permits(request, held.context));
    if (!mine && !asked) continue;
    const code = ended?.code;
    views.push({
      ...{ hash, awaits, rule, mine, tool: request.tool, expiresAt: held.until },
      title: titleOf(t, request.tool),
      ruleTitle: wordFor(t, 'rule', rule),
      lines: await linesOf(shop, language, held),
      asker: nameOf(person.id),
      fromModel: request.origins.includes('model'),
      outcome:
        code === 'done' || code === 'confirmed'
          ? { code, title: t(`approvals.${code}`) }
          : ended
            ? shop.texts.explain(language, ended)
            : null,
      actions: ended ? [] : asked ? ['approve', 'reject'] : ['reject'],
    });
  }
  return views;
}
