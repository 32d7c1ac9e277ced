import { longestMessage } from '@tillroll/shared';
import { z } from 'zod';
import { defineFlow, personal } from '../../runtime/index.ts';
import { text } from '../fields.ts';

export const Words = text(longestMessage);

const message = { key: z.string(), text: personal(Words) };
const order = z.string().nullable();
const heard = { key: 'event.key', text: 'event.text' };
const args = { conversation: 'id', customer: 'customer', key: 'key', text: 'text', order: 'order' };

/** One conversation between a customer and staff. After it is closed, their next message starts another. */
export const supportFlow = defineFlow({
  name: 'support',
  input: { id: z.string(), customer: z.string() },
  fields: { ...message, order },
  hints: { erased: {} },
  commands: { write: { ...message, order }, reply: message, close: {} },
  budget: { steps: null },
  start: 'open',
  states: {
    open: {
      wait: {
        write: { set: { ...heard, order: 'event.order' }, to: 'tellingStaff' },
        reply: { set: { ...heard, order: 'null' }, to: 'tellingCustomer' },
        close: 'closing',
        erased: 'closing',
      },
    },
    tellingStaff: { call: { tool: 'support.write', args }, next: 'open', refused: 'open' },
    tellingCustomer: { call: { tool: 'support.reply', args }, next: 'open' },
    closing: { call: { tool: 'support.close', args: { conversation: 'id', customer: 'customer' } }, next: 'closed' },
    closed: { end: 'closed' },
  },
});

export const supportSession = (key: string) => ({ flow: supportFlow.name, key });
