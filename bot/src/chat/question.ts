import { read } from './api.ts';
import type { Talk, Topic } from './talk.ts';

/** Makes the next thing typed an answer for `topic`'s handler, which is also given `details`. */
export const ask = ({ api }: Talk, topic: Topic, ...details: string[]) =>
  api.me.question.$put({ json: { question: [topic, ...details].join(':') } });

export const dropQuestion = ({ api }: Talk) => api.me.question.$put({ json: { question: null } });

export const openQuestion = async ({ api }: Talk) => (await read(api.me.question.$get())).question?.split(':');

/** Whoever taps or gives a command has moved on, and what they type next is no answer. */
export async function closeQuestion(talk: Talk) {
  if (await openQuestion(talk)) await dropQuestion(talk);
}
