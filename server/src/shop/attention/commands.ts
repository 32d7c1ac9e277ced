import type { Sender } from '../../runtime/index.ts';
import type { Shop } from '../shop.ts';

/** Whether the gate would let somebody give a session one of the built-in commands, or ask to. */
export async function mayCommand({ runtime }: Shop, sender: Sender, id: string, command: string) {
  const [gate, [session]] = await Promise.all([runtime.gate(), runtime.inspector.find([id])]);
  if (!session) return false;
  const context = { flow: session.flow, starter: session.starter.id, state: session.at, requester: null };
  return gate.decide({ ...sender, tool: command, args: {} }, context).effect !== 'deny';
}
