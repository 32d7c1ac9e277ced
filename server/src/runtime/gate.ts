import { compile, ExpressionError } from './flows/expression.ts';
import type { Actor, Request } from './flows/state.ts';
import type { Fields } from './json.ts';

type Effect = 'allow' | 'deny' | 'approve';

export interface Rule {
  id: string;
  /** Tools and commands by name; left out, the rule covers all of them but those in `except`. */
  tools?: string[];
  except?: string[];
  /** Left out, the rule covers every actor. */
  roles?: string[];
  /** CEL over `actor`, `tool`, `args`, `origins` and `context`. */
  when: string;
  /** `confirm` allows nothing: it adds a confirmation to whatever the other rules decide. */
  effect: Effect | 'confirm';
}

/** Plain JSON, stored under its hash. */
export interface Policy {
  rules: Rule[];
}

/** How an actor stands when their call is about to be held, or comes back from being held. */
export interface Standing {
  /** Their role now. The call must pass in this one too, besides the one that they asked with. */
  role: string;
  /** They need no approval, as nobody else could give it. */
  waived: boolean;
}

type Call = Pick<Request, 'tool' | 'args'>;

/** `includes` has the calls of other tools whose work this one does as well. What would deny or hold them binds it too. */
export type Context = Fields & { standing?: Standing; includes?: Call[] };

export interface Decision {
  effect: Effect;
  /** The rule that decided, if one matched. */
  rule: string | null;
  /** The rule that wants a confirmation first. */
  confirm?: string;
  context: Context;
}

const covers = ({ tools, except, roles }: Rule, tool: string, role: string) =>
  (tools?.includes(tool) ?? true) && !except?.includes(tool) && (roles?.includes(role) ?? true);

const narrows = ({ effect }: Rule) => effect === 'deny' || effect === 'approve';

/**
 * A call needs a rule that allows it, and no rule that denies it. Rules that want an approval or a confirmation only
 * narrow that, or anybody could ask for anything. A rule that fails to run denies.
 */
function decideAs(actor: Actor, policy: Policy, request: Request, context: Context): Decision {
  const { standing, includes } = context;
  const matched: Partial<Record<Rule['effect'], string>> = {};
  function match(rules: Rule[], { tool, args }: Call) {
    const scope = { tool, args, actor, origins: request.origins, context };
    for (const rule of rules) {
      const { id, effect } = rule;
      if (!covers(rule, tool, actor.role) || matched[effect] !== undefined) continue;
      try {
        const matches = compile(rule.when).run(scope);
        if (typeof matches !== 'boolean') throw new ExpressionError('not a condition');
        if (matches) matched[effect] = id;
      } catch (error) {
        if (!(error instanceof ExpressionError)) throw error;
        matched.deny ??= id;
      }
    }
  }
  match(policy.rules, request);
  if (includes) for (const call of includes) match(policy.rules.filter(narrows), call);
  const { allow, deny, approve, confirm } = matched;
  if (deny !== undefined || allow === undefined) return { context, effect: 'deny', rule: deny ?? null };
  const decision: Decision =
    approve === undefined || standing?.waived
      ? { context, effect: 'allow', rule: allow }
      : { context, effect: 'approve', rule: approve };
  return confirm === undefined ? decision : { ...decision, confirm };
}

const strictness: Record<Effect, number> = { allow: 0, approve: 1, deny: 2 };

/** Where the asker's role is not their present one, as after a demotion or with a token, the stricter decision holds. */
export function decide(policy: Policy, request: Request, context: Context): Decision {
  const { actor } = request;
  const asked = decideAs(actor, policy, request, context);
  const { role } = context.standing ?? actor;
  if (role === actor.role) return asked;
  const present = decideAs({ id: actor.id, role }, policy, request, context);
  const stricter = strictness[asked.effect] > strictness[present.effect] ? asked : present;
  const confirm = present.confirm ?? asked.confirm;
  return confirm === undefined || stricter.effect === 'deny' ? stricter : { ...stricter, confirm };
}

/** Whether the gate would not deny the call to another actor, were they to ask for it themselves. */
export const permits =
  (policy: Policy, request: Request, { standing: _, ...context }: Context) =>
  (actor: Actor) =>
    decide(policy, { ...request, actor }, context).effect !== 'deny';
