import { z } from 'zod';
import type { Shop } from '../shop.ts';
import { allFlows } from './queries.ts';
import type { Version } from './version.ts';

const VersionView = z.object({
  hash: z.string(),
  description: z.string().nullable(),
  /** What starts it, in words. */
  trigger: z.string(),
  /** `added` marks what the approved version does not have. */
  tools: z.array(z.object({ name: z.string(), title: z.string(), added: z.boolean() })),
  /** `personal` has the expressions whose personal data is sent. */
  webhooks: z.array(z.object({ url: z.string(), personal: z.array(z.string()) })),
  limits: z.string(),
  source: z.string(),
});

export const FlowView = z
  .object({
    name: z.string(),
    running: z.boolean(),
    approved: VersionView.nullable(),
    pending: VersionView.nullable(),
    problem: z.object({ state: z.string(), title: z.string(), at: z.int() }).nullable(),
  })
  .meta({ id: 'OwnFlow' });
export type FlowView = z.infer<typeof FlowView>;

export const toolTitle = ({ texts }: Shop, language: string, tool: string) =>
  texts.translator(language)(`flowTool.${tool.replace('.', '_')}`, { defaultValue: tool });

/** Flows as an owner reads them, in the chat, the back office and the terminal alike. */
export async function viewFlows(shop: Shop, language: string): Promise<FlowView[]> {
  const t = shop.texts.translator(language);

  function triggerOf({ on }: Version) {
    if ('event' in on) return t(`flowEvent.${on.event.replace('.', '_')}`, { defaultValue: on.event });
    if ('command' in on) return t('flowTrigger.command', { command: `/${on.command}` });
    // 1 January 2024 was a Monday.
    const weekday = new Date(Date.UTC(2024, 0, on.day)).toLocaleString(language, { weekday: 'long', timeZone: 'UTC' });
    return t(`flowTrigger.${on.every}`, { time: on.at, day: on.day, weekday });
  }

  const viewOf = (version: Version, before: Version | null) => ({
    ...{ hash: version.hash, description: version.description, source: version.source, trigger: triggerOf(version) },
    tools: version.tools.map((name) => ({
      name,
      title: toolTitle(shop, language, name),
      added: before !== null && !before.tools.includes(name),
    })),
    webhooks: version.webhooks.map(({ url, personal }) => ({ url, personal: Object.values(personal) })),
    limits: t('flowLimits', version.limits),
  });

  return (await allFlows(shop.db)).map(({ name, running, approved, pending, problem, problemAt }) => {
    const [state = '', code] = problem?.split(': ') ?? [];
    return {
      ...{ name, running },
      approved: approved && viewOf(approved, null),
      pending: pending && viewOf(pending, approved),
      problem: code && problemAt ? { state, title: shop.texts.explain(language, { code }).title, at: problemAt } : null,
    };
  });
}
