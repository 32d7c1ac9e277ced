import { z } from 'zod';
import { defineFlow, reference } from '../../../runtime/index.ts';
import { Refunding, RefundOutcome } from '../method.ts';

/** One refund through a provider. What becomes of it later, days later at times, arrives through `refund.observe`. */
export const refundFlow = defineFlow({
  name: 'refund',
  input: { wanted: Refunding.extend({ telegram: reference }) },
  fields: { outcome: RefundOutcome, problem: z.string().nullable() },
  start: 'sending',
  states: {
    sending: {
      call: { tool: 'refund.send', args: 'wanted', save: 'outcome' },
      next: { set: { problem: 'null' }, to: 'recording' },
      refused: {
        set: { outcome: { status: '"failed"', reference: 'null' }, problem: 'refusal.code' },
        to: 'recording',
      },
    },
    recording: {
      call: { tool: 'refund.record', args: { refund: 'wanted.refund', outcome: 'outcome', problem: 'problem' } },
      next: [{ when: 'outcome.status == "failed"', to: 'failed' }, { to: 'sent' }],
    },
    sent: { end: 'sent' },
    failed: { end: 'failed' },
  },
});
