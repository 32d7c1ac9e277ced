import { z } from 'zod';
import type { LocalContext } from '../runtime/index.ts';
import { Right } from './access.ts';

/** What a live stream says has changed. `ready` starts a stream, and follows any gap: everything may have changed. */
export const LiveEvent = z.object({
  topic: z.enum([
    'ready',
    'me',
    'erased',
    'people',
    'cart',
    'order',
    'attention',
    'approvals',
    'support',
    'broadcast',
    'reports',
    'group',
    'flows',
    'catalog',
    'shop',
  ]),
  id: z.string().optional(),
  language: z.string().optional(),
});
export type LiveEvent = z.infer<typeof LiveEvent>;

/** An event reaches the person and everyone with the right; with neither, it reaches all. */
export const Addressed = LiveEvent.extend({ person: z.string().optional(), right: Right.optional() });

export const announce = (context: Pick<LocalContext, 'publish'>, event: z.infer<typeof Addressed>) =>
  context.publish(event);
