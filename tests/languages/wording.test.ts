import { expect, test } from 'vitest';
import { signIn } from '../support/client.ts';
import { pdfText } from '../support/pdf.ts';
import { startServer } from '../support/process.ts';
import { startShop } from '../support/shop.ts';

const reword = (owner, key, text, language = 'en') => owner.put('/staff/wording', { language, key, text });

test('a reworded text reaches the chat in its own language only, until it is taken back', async () => {
  const { owner, people } = await startShop({ settings: { name: 'Luna' } });
  await reword(owner, 'bot:start.welcome', 'Howdy from <b>{{name}}</b>');
  people.alice.say('/start');
  await people.alice.sees('Howdy from <b>Luna</b>');
  people.boris.say('/start');
  await people.boris.sees('Добро пожаловать');
  await reword(owner, 'bot:start.welcome', null);
  people.alice.say('/start');
  expect((await people.alice.sees('Welcome to')).text).toContain('Welcome to Luna!');
});

test('reworded commands reach the chats of their language with no word from anybody', async () => {
  const { owner, people, skip } = await startShop();
  const { alice, boris } = people;
  const menus = (person) => [person.commands()[0].description, person.menuButton().text];
  for (const person of [alice, boris]) person.say('/start');
  await Promise.all([alice.sees('Welcome'), boris.sees('Добро пожаловать')]);
  await reword(owner, 'bot:commands.menu', 'See the treats');
  await reword(owner, 'bot:app.menuButton', 'Treats');
  await skip(62_000);
  await expect.poll(() => menus(alice)).toEqual(['See the treats', 'Treats']);
  expect(menus(boris)).toEqual(['Открыть меню', 'Магазин']);
});

test('another process words its errors anew', async () => {
  const { owner, people, env, origin } = await startShop();
  const alice = await signIn((await startServer({ ...env, PUBLIC_URL: origin })).origin, people.alice);
  const title = () => alice.get('/products/9').catch((problem) => problem.title);
  expect(await title()).toBe('That could not be found.');
  await reword(owner, 'errors:not_found', 'Gone fishing');
  await expect.poll(title).toBe('Gone fishing');
});

test('a rewording must keep its placeholders, and be of a text that customers read', async () => {
  const { owner } = await startShop();
  for (const [key, text, code] of [
    ['bot:start.welcome', 'Howdy', 'placeholders_differ'],
    ['bot:start.welcome', '{{name}} {{secret}}', 'placeholders_differ'],
    ['bot:start.welcome', '{{name}} {{', 'placeholders_differ'],
    ['common:total', '$t(common:total)', 'placeholders_unknown'],
    ['bot:commands.menu', 'x'.repeat(257), 'too_large'],
    ['common:total_few', 'Sums', 'not_found'],
    ['bot:setup.title', 'Mine', 'not_found'],
    ['constructor', 'Mine', 'not_found'],
  ])
    await expect(reword(owner, key, text)).rejects.toMatchObject({ code });
  await expect(reword(owner, 'bot:start.welcome', 'Howdy')).rejects.toThrow('{{name}}');
  expect((await owner.get('/staff/wording?language=en')).items.filter(({ text }) => text !== null)).toEqual([]);
});

test('a receipt is printed in the words of the moment', async () => {
  const { owner, newcomer } = await startShop({ settings: { cash: true } });
  const buyer = await newcomer();
  const { id } = await owner.sell(buyer, await owner.addProduct());
  await expect.poll(async () => (await buyer.get(`/orders/${id}/documents`)).items).toHaveLength(1);
  await reword(owner, 'pdf:item', 'Treat');
  expect(await pdfText(await buyer.bytes(`/orders/${id}/receipt.pdf`))).toContain('Treat');
});
