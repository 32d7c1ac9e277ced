import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { supportFlow } from './flow.ts';
import { close, closeForErasure, reply, write } from './tools.ts';

export const supportFeature = (): Feature => ({
  flows: [supportFlow],
  tools: [write, reply, close],
  rules: [
    allow('write-in-own-conversation', ['support:write'], 'context.starter == actor.id'),
    allow('staff-answer', ['support:reply', 'support:close'], has('fulfil')),
  ],
  forget: closeForErasure,
});
