import { replay, SetupError, type Shop } from '@tillroll/server';
import { count, type Outcome } from './outcome.ts';

export async function replayJournal({ db }: Shop, session: string | undefined, all: boolean): Promise<Outcome> {
  if (all === (session !== undefined)) throw new SetupError('Name one session, or pass --all.');
  const result = await replay(db, session);
  if (session && result.sessions === 0)
    throw new SetupError(`There is no session "${session}". An order's is order:ID.`);
  const lines = [
    ...result.differences.map(({ session, entry, reason }) => `Session ${session}, entry ${entry}: ${reason}.`),
    `Replayed ${count(result.sessions, 'session')} with ${count(result.entries, 'entry', 'entries')}: ${result.failed} failed.`,
  ];
  return { json: result, text: lines.join('\n'), failed: result.failed > 0 };
}
