import type { Call, Node, Tool, Transition } from '../../../runtime/index.ts';
import type { State, StateOf } from './format.ts';
import { literal, mapOf, type Scope } from './scope.ts';
import { createTexts } from './text.ts';

export interface Setting {
  scope: Scope;
  flow: string;
  /** The expression for the customer whom a run is about. A schedule has none. */
  customer: string;
  tools: ReadonlyMap<string, Tool>;
}

type Nodes = Record<string, Node>;

/** No rule allows the calls of a flow that is switched off, or those that its newest version has given up. */
const stopping: Transition = {
  when: 'refusal.code == "flow_stopped" || (refusal.code == "denied" && refusal.detail.rule == null)',
  to: '_stopped',
};

/** A refusal that the flow does not handle ends the run and is shown to the owner. */
export const whenRefused = (state: string, handled?: Transition[]) => [
  stopping,
  ...(handled ?? [{ set: { _problem: `${literal(`${state}: `)} + refusal.code` }, to: '_refused' }]),
];

/** The runtime's states for one of an owner's. The first has its name. */
export function nodesOf({ scope, flow, customer, tools }: Setting, name: string, state: State): Nodes {
  const at = (...path: PropertyKey[]) => ['states', name, ...path];
  if ('end' in state) return { [name]: state };
  if ('choose' in state) return { [name]: { choose: scope.exit(at('choose'), state.choose) } };
  const next = scope.exit(at('next'), state.next);
  if ('wait' in state) return { [name]: { wait: {}, timer: { at: `now + ${state.wait}`, next } } };
  const refused = whenRefused(
    name,
    state.refused === undefined ? undefined : scope.exit(at('refused'), state.refused, { refused: true }),
  );
  const calling = (call: Call) => ({ [name]: { call, next, refused } });
  const texts = createTexts(scope);

  function address(to: string) {
    if (to === 'customer' && customer === 'null')
      scope.report(at('to'), 'a schedule has no customer, so this needs "to": staff, managers or owners', true);
    return { to: literal(to), customer };
  }

  function ask({ ask: words, to, buttons = {}, answer, min, max, within, save, unanswered }: StateOf<'ask'>): Nodes {
    const kind = answer ?? 'choice';
    const choices = Object.entries(buttons).map(([value, label]) => ({
      value,
      label: texts.words(at('buttons', value), label),
    }));
    const args = {
      ...{ ...address(to), words: literal(texts.words(at('ask'), words)), blanks: texts.blanks() },
      question: `dyn(${literal({ kind, choices, min, max })})`,
      ...{ session: 'session', closesAt: `now + ${within}` },
    };
    // Named by kind, so that a waiting run never moves to a version which expects another type of answer.
    const [waiting, reading] = [`${name}.awaiting_${kind}`, `${name}.reading`];
    const silence = [{ when: 'refusal.code == "flow_unanswered"', to: `${name}.unanswered` }, ...whenRefused(name)];
    return {
      [name]: { call: { tool: 'chat.ask', args, save: '_question' }, next: waiting, refused },
      [waiting]: {
        // Taking the id from the event gives the answer its sender's origin.
        wait: { answered: [{ when: 'event.id == _question', set: { _question: 'event.id' }, to: reading }, {}] },
        timer: { at: `now + ${within}`, next: reading },
      },
      [reading]: { call: { tool: 'flow.readAnswer', args: { id: '_question' }, save }, next, refused: silence },
      [`${name}.unanswered`]: { choose: scope.exit(at('unanswered'), unanswered) },
    };
  }

  function webhook({ webhook: url, data, personal }: StateOf<'webhook'>) {
    for (const [key, source] of Object.entries(data))
      if (scope.check(at('data', key), source, {}) && scope.isPersonal(source))
        scope.report(at('data', key), `\`${source}\` is personal data, so it belongs under "personal"`);
    for (const [key, source] of Object.entries(personal))
      if (scope.check(at('personal', key), source, {}) && !scope.isPersonal(source))
        scope.report(at('personal', key), `\`${source}\` is not personal data, so it belongs under "data"`);
    const about = { flow: literal(flow), state: literal(name), url: literal(url), at: 'now' };
    return calling({ tool: 'webhook.send', args: { ...about, data: mapOf(data), personal: mapOf(personal) } });
  }

  if ('ask' in state) return ask(state);
  if ('webhook' in state) return webhook(state);
  if ('say' in state) {
    const words = literal(texts.words(at('say'), state.say));
    const args = { ...address(state.to), words, blanks: texts.blanks(), button: literal(state.button) };
    return calling({ tool: 'chat.say', args });
  }
  const { call: tool, args, save } = state;
  const contract = tools.get(tool);
  if (contract) scope.check(at('args'), args, contract.inputSchema);
  else scope.report(at('call'), `unknown tool "${tool}"; a flow can call ${[...tools.keys()].join(', ')}`);
  return calling({ tool, args, ...(save && { save }) });
}
