import type { Person } from '@tillroll/sandbox';

type Message = ReturnType<Person['messages']>[number];

const keysOf = (message: Message) => message.reply_markup?.inline_keyboard.flat() ?? [];

export const buttonsOf = (message: Message) => keysOf(message).map(({ text }) => text);

/** What a button sends, so that a test can send it twice or after it has gone. */
export function dataOf(message: Message, label: string) {
  const found = keysOf(message).find(({ text }) => text.includes(label));
  if (!found || !('callback_data' in found)) throw new Error(`There is no button ${label}`);
  return found.callback_data;
}

export const textsOf = (person: Person, pattern: RegExp) =>
  person
    .messages()
    .map(({ text, caption }) => text ?? caption ?? '')
    .filter((text) => pattern.test(text));

/** Searches for a product, puts it in the cart, and returns the checkout message. */
export async function checkOut(person: Person, word: string, quantity = 1) {
  person.say(word);
  await person.sees(`Found for “${word}”`);
  await person.tap(new RegExp(word, 'i'));
  await person.tap('Add to cart');
  for (let more = 1; more < quantity; more++) await person.tap('+');
  await person.tap('Cart');
  await person.tap('Checkout');
  return person.sees(/^Checkout/);
}
