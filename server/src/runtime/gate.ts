import { z } from 'zod';
import { compile, ExpressionError } from './flows/expression.ts';
import { toSchema } from './flows/flow.ts';
import type { Request } from './flows/state.ts';
import { createTypeChecker } from './flows/types.ts';
import type { Fields } from './json.ts';

type Effect = 'allow' | 'deny' | 'approve';

export interface Rule {
  id: string;
  /** Tools and commands by name; left out, the rule covers all of them. */
  tools?: string[];
  /** CEL over `actor`, `tool`, `args`, `origins` and `context`. */
  when: string;
  effect: Effect;
}

/** Plain JSON, stored under its hash. */
export interface Policy {
  rules: Rule[];
}

export interface Decision {
  effect: Effect;
  /** The rule that decided, if one matched. */
  rule: string | null;
  context: Fields;
}

const strictness: Record<Effect, number> = { allow: 0, approve: 1, deny: 2 };

/** The strictest matching rule decides. No match denies, and so does a rule that fails to run. */
export function decide(policy: Policy, { tool, args, actor, origins }: Request, context: Fields): Decision {
  const scope = { tool, args, actor, origins, context };
  let winner: Rule | undefined;
  for (const rule of policy.rules) {
    if (rule.tools && !rule.tools.includes(tool)) continue;
    if (winner && strictness[rule.effect] <= strictness[winner.effect]) continue;
    try {
      const matches = compile(rule.when).run(scope);
      if (typeof matches !== 'boolean') throw new ExpressionError('not a condition');
      if (matches) winner = rule;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      return { effect: 'deny', rule: rule.id, context };
    }
  }
  return { effect: winner?.effect ?? 'deny', rule: winner?.id ?? null, context };
}

/** Everything that is wrong with a policy, given the names of all tools and commands. */
export function checkPolicy({ rules }: Policy, known: ReadonlySet<string>) {
  const { problemsOf } = createTypeChecker({
    actor: toSchema(z.object({ role: z.string(), id: z.string() })),
    tool: toSchema(z.string()),
    origins: toSchema(z.array(z.string())),
    args: {},
    context: {},
  });
  return rules.flatMap(({ id, tools = [], when }, index) =>
    [
      ...(rules.findIndex((other) => other.id === id) < index ? ['its id is taken'] : []),
      ...tools.filter((tool) => !known.has(tool)).map((tool) => `unknown tool "${tool}"`),
      ...problemsOf(when, { type: 'boolean' }),
    ].map((problem) => `rule "${id}": ${problem}`),
  );
}
