import { z } from 'zod';
import { defineFlow, personal } from '../../runtime/index.ts';

/** What the chat has asked, in the bot's own words such as `cart:phone`, so that the next thing typed is its answer. */
export const Question = z
  .string()
  .regex(/^[a-z]+(:[\w.-]{1,40}){0,3}$/)
  .nullable();

/** One session for each person, for as long as they are a customer. It keeps the chat and the Mini App in step. */
export const customerFlow = defineFlow({
  name: 'customer',
  input: { id: z.string(), telegram: personal(z.int()), name: personal(z.string()), language: z.string() },
  fields: { question: Question },
  hints: { cartChanged: {}, languageChanged: {}, erased: {} },
  commands: { ask: { question: Question }, rename: { name: personal(z.string()) } },
  budget: { steps: null },
  start: 'saving',
  states: {
    saving: {
      call: { tool: 'customer.save', args: { id: 'id', telegram: 'telegram', name: 'name', language: 'language' } },
      next: 'idle',
    },
    idle: {
      wait: {
        ask: { set: { question: 'event.question' } },
        rename: { set: { name: 'event.name' }, to: 'saving' },
        cartChanged: 'syncingCart',
        languageChanged: 'syncingLanguage',
        erased: 'erased',
      },
    },
    syncingCart: { call: { tool: 'customer.sync', args: { id: 'id', change: '"cart"' } }, next: 'idle' },
    syncingLanguage: { call: { tool: 'customer.sync', args: { id: 'id', change: '"language"' } }, next: 'idle' },
    erased: { end: 'erased' },
  },
});

export const customerSession = (customer: string) => ({ flow: customerFlow.name, key: customer });
