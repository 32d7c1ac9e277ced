import type { LocalContext } from '../runtime/index.ts';
import { accountsFeature } from './accounts/index.ts';
import { approvalsFeature } from './approvals/index.ts';
import { assistantFeature } from './assistant/index.ts';
import { attentionFeature } from './attention/index.ts';
import { backupsFeature } from './backups/index.ts';
import { broadcastFeature } from './broadcast/index.ts';
import { cartsFeature } from './carts/index.ts';
import { catalogFeature } from './catalog/index.ts';
import { chatFeature } from './chat/index.ts';
import { couponsFeature } from './coupons/index.ts';
import { customersFeature } from './customers/index.ts';
import { documentsFeature } from './documents/index.ts';
import { groupFeature } from './group/index.ts';
import { importsFeature } from './imports/index.ts';
import { ordersFeature } from './orders/index.ts';
import { ownFlowsFeature } from './own-flows/index.ts';
import { paymentsFeature } from './payments/index.ts';
import { policyFeature } from './policy/index.ts';
import { privacyFeature } from './privacy/index.ts';
import { reportsFeature } from './reports/index.ts';
import { restoresFeature } from './restores/index.ts';
import { scheduleFeature } from './schedule/index.ts';
import { sealsFeature } from './seals/index.ts';
import { settingsFeature } from './settings/index.ts';
import type { Feature, Shop } from './shop.ts';
import { supportFeature } from './support/index.ts';
import { wordingFeature } from './wording/index.ts';

/** Lowest first: a feature imports only those before it, and reaches later ones by signals and tool names. */
const features: ((shop: Shop) => Feature)[] = [
  settingsFeature,
  wordingFeature,
  groupFeature,
  customersFeature,
  attentionFeature,
  sealsFeature,
  catalogFeature,
  importsFeature,
  couponsFeature,
  paymentsFeature,
  scheduleFeature,
  cartsFeature,
  ordersFeature,
  approvalsFeature,
  policyFeature,
  supportFeature,
  broadcastFeature,
  documentsFeature,
  ownFlowsFeature,
  reportsFeature,
  assistantFeature,
  chatFeature,
  accountsFeature,
  privacyFeature,
  backupsFeature,
  restoresFeature,
];

export function assembleFeatures(shop: Shop) {
  const all = features.map((feature) => feature(shop));
  const flows = all.flatMap((feature) => feature.flows ?? []);
  // A flow can call only the tools that its states name, so this rule lets each have just its own list.
  const when = `actor.role == "flow" && actor.id in ${JSON.stringify(flows.map(({ name }) => name))}`;
  return {
    flows,
    tools: all.flatMap((feature) => feature.tools ?? []),
    policy: {
      rules: [
        { id: 'shipped-flows', when, effect: 'allow' as const },
        ...all.flatMap((feature) => feature.rules ?? []),
      ],
    },
    jobs: all.flatMap((feature) => feature.jobs ?? []),
    async forget(context: LocalContext, customer: string) {
      for (const feature of all) await feature.forget?.(context, customer);
    },
  };
}
