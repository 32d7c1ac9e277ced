import { z } from 'zod';
import { defineFlow } from './flows/flow.ts';
import type { Tool } from './tool.ts';

/** The name of the built-in flow that makes one call of a tool, as whoever starts it. */
export const callFlowName = (tool: string) => `call.${tool}`;

export const callFlow = (tool: Tool) =>
  defineFlow({
    name: callFlowName(tool.name),
    input: { args: tool.input },
    fields: { result: tool.output },
    start: 'calling',
    states: {
      calling: {
        call: { tool: tool.name, args: 'args', save: 'result', as: 'starter' },
        next: 'done',
        refused: 'refused',
      },
      done: { end: 'done' },
      refused: { end: 'refused' },
    },
  });

/** The record of a denied command that its own session could not take, because of its state or because it has ended. */
export const denialFlow = defineFlow({
  name: 'denial',
  input: { about: z.string(), command: z.string(), rule: z.string().nullable() },
  start: 'denied',
  states: { denied: { end: 'denied' } },
});
