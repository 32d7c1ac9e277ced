import { i18n } from '../../i18n.ts';
import { useOfficeTexts } from '../texts.ts';
import type { Graph, Session, Step } from './queries.ts';

/** A name that has no words, as in an owner's flow: `askForRating` reads "Ask for rating". */
export function spelledOut(name: string) {
  const words = name.replaceAll(/([a-z])([A-Z])/g, '$1 $2').replaceAll(/[\s_.:-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** Names come from journals, so they cannot be typed keys. */
function lookUp(namespace: string, key: string) {
  const texts = i18n.languages.map((language): unknown => i18n.getResource(language, namespace, key));
  return texts.find((text) => typeof text === 'string');
}

const word = (kind: string, name: string) => lookUp('office-sessions', `${kind}.${name}`) ?? spelledOut(name);

const event = (name: string) => word('event', name.slice(name.indexOf(':') + 1));
/** The gate knows a command as `flow:command`. */
const tool = (name: string) => (name.includes(':') ? event(name) : word('tool', name));
const flow = (name: string) => (name.startsWith('call.') ? tool(name.slice('call.'.length)) : word('flow', name));

/** A state that calls tools is named after them. */
function state(name: string, of: Pick<Graph, 'name'> & Partial<Graph>) {
  const tools = of.states?.find((one) => one.name === name)?.tools ?? [];
  if (tools.length > 0) return tools.map(tool).join(', ');
  return (of.name === 'order' && lookUp('common', `status.${name}`)) || word('state', name);
}

export const phaseOf = ({ status }: Pick<Session, 'status'>) =>
  status === 'running' || status === 'waiting' ? 'open' : status;

/** Says in the reader's language what a journal says in names. */
export function useWords() {
  const texts = useOfficeTexts();
  const { t } = texts;

  function what({ type, name, answers }: Step) {
    if (type === 'start' || type === 'tick' || type === 'upgrade' || type === 'damaged')
      return t(`office-sessions:type.${type}`);
    const what = answers ? tool(answers.tool) : event(name ?? '');
    if (type === 'result') return answers?.tool.includes(':') ? t('office-sessions:type.allowed', { what }) : what;
    return type === 'fact' ? what : t(`office-sessions:type.${type}`, { what });
  }

  function who({ role, id }: Step['actor']) {
    if (role === 'provider') return spelledOut(id);
    return lookUp('office-people', `roles.${role}`) ?? t('office-sessions:actor.shop');
  }

  /** A cause that is another session's entry also names that session. */
  function why({ cause }: Step): { text?: string; session?: string } {
    const [, session] = /^(?:entry|session):([^:]+:[^#]+)/.exec(cause) ?? [];
    if (session) return { session, text: flow(session.split(':')[0] ?? '') };
    const [source = ''] = cause.split(':');
    const asked = ['sweep', 'return page', 'payment', 'refund'].includes(source);
    return { text: lookUp('office-sessions', `cause.${asked ? 'check' : source}`) };
  }

  return {
    ...{ ...texts, event, tool, flow, state, what, who, why },
    rule: (id: string | null) => (id === null ? t('office-sessions:noRule') : word('rule', id)),
    title: ({ flow: name, order }: Session) =>
      name === 'order' && order ? t('order', { number: order.number }) : flow(name),
  };
}
