import type { z } from 'zod';
import type { Rule, Supplement } from '../../runtime/index.ts';
import { ownFlowRole, Role } from '../access.ts';
import { type Amounts, type PolicyDocument, refunders, type Topic } from './document.ts';

/** The name under which the runtime keeps the owner's rules. */
export const supplementName = 'policy';

/** Every way for a person to give money back. Cancelling is not one: a paid order does not close until it is refunded. */
export const refundTools = ['refund.request', 'refund.repeat', 'refund.confirm'];

/**
 * Beyond the owner's rules, so that owners can always come in, choose their people, answer and change the policy,
 * and so that no rule stops the daily seal, a warning about backups, a restore or an unsubscription.
 */
export const essentials = [
  ...['policy.save', 'session:answer', 'session:retry', 'attention.settle', 'privacy.resume'],
  ...['staff.invite', 'staff.revoke', 'staff.join', 'staff.setRole'],
  ...['customer:ask', 'customer:rename', 'customer.setLanguage'],
  ...['flow.admit', 'flow.readAnswer', 'flow.noteProblem'],
  ...['journal.seal', 'backups.report', 'broadcast.subscribe'],
  ...['begin', 'noteSearch', 'confirm', 'emptyPools', 'dropSends', 'finish'].map((step) => `restore.${step}`),
];

const toolsOf: Record<z.infer<typeof Topic>, string[]> = {
  products: ['catalog.save', 'catalog.remove', 'import:apply'],
  coupons: ['coupon.save', 'coupon.end'],
  broadcasts: ['broadcast.open'],
  cancellations: ['order:cancel'],
  settings: ['settings.change', 'settings.setCurrency'],
};

/** A preview goes only to its author, and customers may still cancel their own orders. */
const onlyWhen: Partial<Record<z.infer<typeof Topic>, string>> = {
  broadcasts: '!args.preview',
  cancellations: 'actor.role != "customer"',
};

/** `total` is all of the order's refunds with this one, so splitting a refund gains nothing. */
function above(amounts: Amounts) {
  const cases = Object.entries(amounts).map(([code, most]) => `context.currency == "${code}" ? ${most} : `);
  return `context.total > (${cases.join('')}0)`;
}

function refundRules({ roles, limits, approveAbove }: PolicyDocument['refunds']): Rule[] {
  const tools = refundTools;
  const rules = refunders.flatMap((role): Rule[] => {
    const rule = { tools, roles: [role], when: 'true' };
    const limit = limits[role];
    if (!roles.includes(role)) return [{ ...rule, id: `no-refunds-by-${role}`, effect: 'deny' }];
    const allowed: Rule = { ...rule, id: `refunds-by-${role}`, effect: 'allow' };
    return limit
      ? [allowed, { ...rule, id: `refund-limit-of-${role}`, when: above(limit), effect: 'deny' }]
      : [allowed];
  });
  if (approveAbove)
    rules.push({
      id: 'second-person-for-refunds',
      tools,
      roles: Role.options,
      when: above(approveAbove),
      effect: 'approve',
    });
  return rules;
}

/** The owner's policy as the gate reads it. No shipped flow, provider or job is ever stopped by it. */
export function supplementOf({ refunds, secondPerson, rules, trustModel }: PolicyDocument): Supplement {
  const approvals = [...new Set(secondPerson)].map(
    (topic): Rule => ({
      id: `second-person-for-${topic}`,
      tools: toolsOf[topic],
      when: onlyWhen[topic] ?? 'true',
      effect: 'approve',
    }),
  );
  return {
    rules: [
      ...refundRules(refunds),
      ...[...approvals, ...rules].map((rule) => ({
        ...rule,
        roles: [...Role.options, ownFlowRole],
        except: essentials,
      })),
    ],
    trusted: trustModel,
  };
}
