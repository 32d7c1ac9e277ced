import type { Flow, Rule, Supplement } from '../../runtime/index.ts';
import { allow, has, ownFlowRole } from '../access.ts';
import type { Limits, Trigger } from './file/format.ts';
import { literal } from './file/scope.ts';

/** One version of an owner's flow. The hash covers all of it but the source, so a new comment needs no approval. */
export interface Version {
  hash: string;
  source: string;
  flow: Flow;
  on: Trigger;
  limits: Limits;
  description: string | null;
  tools: string[];
  /** `personal` has the expression behind each name that is sent. */
  webhooks: { url: string; personal: Record<string, string> }[];
}

export const supplementName = (flow: string) => `flow:${flow}`;

/** An owner's flow moves no money, so a run that is stuck can always be given up. */
const givingUp = ({ name }: Flow) =>
  allow(`flow:${name}:give-up`, ['session:cancel'], `${has('refund')} && context.flow == ${literal(name)}`);

/** What the gate lets an approved version do: its tools, and for a webhook only its addresses and personal fields. */
export function runningSupplement({ flow, on, tools, webhooks }: Version): Supplement {
  const rule = (id: string, allowed: string[], when: string): Rule => ({
    id: `flow:${flow.name}:${id}`,
    tools: allowed,
    roles: [ownFlowRole],
    when: `actor.id == ${literal(flow.name)} && ${when}`,
    effect: 'allow',
  });
  const others = tools.filter((tool) => tool !== 'webhook.send');
  return {
    flows: [flow],
    rules: [
      rule('tools', others, 'true'),
      givingUp(flow),
      ...webhooks.map(({ url, personal }, index) =>
        rule(
          `webhook-${index + 1}`,
          ['webhook.send'],
          `args.url == ${literal(url)} && args.personal.all(name, name in ${literal(Object.keys(personal))})`,
        ),
      ),
    ],
    ...('event' in on && { startOn: on.event }),
  };
}

/** The definition stays, so that runs under way can come to an end. Nothing allows their calls. */
export const stoppedSupplement = ({ flow }: Version): Supplement => ({ flows: [flow], rules: [givingUp(flow)] });
