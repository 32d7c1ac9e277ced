import { longestMessage } from '@tillroll/shared';
import { z } from 'zod';
import { defineFlow, personal } from '../../runtime/index.ts';
import { text } from '../fields.ts';
import { Language } from '../settings/settings.ts';

/** The first text is the fallback. */
export const Texts = z
  .array(z.object({ language: Language, text: personal(text(longestMessage)) }))
  .min(1)
  .refine((texts) => new Set(texts.map(({ language }) => language)).size === texts.length, 'has a language twice');

export const Feeding = z.object({ done: z.boolean(), pauseMs: z.int() });

/** One message to every customer. It tops the outbox up until all have had their turn. */
export const broadcastFlow = defineFlow({
  name: 'broadcast',
  input: { id: z.string(), author: z.string(), texts: Texts, preview: z.boolean() },
  fields: { feeding: Feeding },
  commands: { cancel: {} },
  budget: { steps: null },
  start: 'opening',
  states: {
    opening: {
      call: {
        tool: 'broadcast.open',
        args: { id: 'id', author: 'author', texts: 'texts', preview: 'preview' },
        save: 'feeding',
        as: 'starter',
      },
      next: [{ when: 'feeding.done', to: 'done' }, { to: 'toppingUp' }],
      refused: 'refused',
    },
    toppingUp: {
      call: { tool: 'broadcast.feed', args: { id: 'id', pauseMs: 'feeding.pauseMs' }, save: 'feeding' },
      next: [{ when: 'feeding.done', to: 'done' }, { to: 'sending' }],
    },
    sending: { wait: { cancel: 'cancelling' }, timer: { at: 'now + feeding.pauseMs', next: 'toppingUp' } },
    cancelling: { call: { tool: 'broadcast.cancel', args: { id: 'id' } }, next: 'cancelled' },
    done: { end: 'done' },
    cancelled: { end: 'cancelled' },
    refused: { end: 'refused' },
  },
});

export const broadcastSession = (key: string) => ({ flow: broadcastFlow.name, key });
