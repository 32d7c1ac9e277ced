import { customerIdOf, eraseTool, operator, SetupError, type Shop } from '@tillroll/server';
import type { Outcome } from './outcome.ts';

export async function erase(shop: Shop, telegramId: string, confirmed: boolean): Promise<Outcome> {
  if (!/^[1-9]\d{0,15}$/.test(telegramId)) throw new SetupError('A Telegram id is a number, such as 123456789.');
  const customer = await customerIdOf(shop, Number(telegramId));
  if (!customer) throw new SetupError('The shop holds nothing about anybody with this Telegram id.');
  if (!confirmed) throw new SetupError('Erasing a person cannot be undone. Pass --yes to confirm.');
  const json = await shop.runtime.call(eraseTool(shop), { customer }, operator);
  if (json.status === 'erased') return { json, text: 'Erased. Their orders stay in the books, with no name.' };
  const numbers = json.waitsFor.map((number) => `#${number}`).join(', ');
  const text = `Not erased yet. These orders are open or await a refund: ${numbers}. The running shop erases the person once they are finished.`;
  return { json, text, failed: true };
}
