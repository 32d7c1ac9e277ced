import { expect, test } from 'vitest';
import { flowShop, onCommand } from '../flows/support.ts';
import { calls, says } from '../support/model.ts';
import { assistedShop } from './support.ts';

test('/privacy names the language model and webhooks, in the shops that use them', async () => {
  const { buyer } = await assistedShop();
  buyer.person.say('/privacy');
  expect((await buyer.person.sees('outside language model')).text).not.toContain('other services');

  const { install, newcomer } = await flowShop();
  await install(onCommand('lead', { telling: { webhook: 'https://crm.example.com/leads', next: 'end' } }));
  const { person } = await newcomer();
  person.say('/privacy');
  expect((await person.sees('other services')).text).not.toContain('language model');
});

const lastTyped = ({ requests }) => requests.at(-1).messages.at(-1).content;

test('a model cannot get a name back by gluing its placeholder to other letters', async () => {
  const { buyer, ask, model } = await assistedShop();
  const glued = 'x[personal 1]y';
  const turn = await ask(buyer, 'Wilhelmina here', calls('search_products', { words: glued }), says(glued));
  expect(turn.answer).toBe('xWilhelminay');
  await ask(buyer, 'again', says('Yes.'));
  expect(model.requests.at(-1).messages.at(-2).content).toBe(glued);
});

test('a model cannot put a name into the journal through an argument that is not personal', async () => {
  const { buyer, ask, sql, waitingFor } = await assistedShop();
  await ask(buyer, 'Wilhelmina here', calls('set_checkout', { coupon: '[personal 1]', note: 'For [personal 1]' }));
  expect((await waitingFor(buyer))[0].lines.map(({ value }) => value)).toContain('For Wilhelmina');
  for (const table of ['journal', 'approvals'])
    expect(JSON.stringify(await sql`select * from ${sql(table)}`)).not.toMatch(/Wilhelmina/i);
});

test("an earlier address stays hidden, and so do a customer's details however many have come since", async () => {
  const { buyer, alice, owner, ask, model, sql } = await assistedShop();
  await buyer.patch('/cart', { address: '9 Medlar Lane' });
  await ask(buyer, 'not quincewood terrace', says('No.'));
  expect(lastTyped(model)).toBe('not [personal 1]');

  await sql`insert into customers (id, language, telegram, name, created_at)
    select 'later-' || n, 'en', '', '', 0 from generate_series(1, 600) n`;
  await ask(owner, 'is Featherstone, or wilhelmina featherstone, at medlar lane?', says('No.'));
  expect(lastTyped(model)).toBe('is [personal 1], or [personal 2], at [personal 3]?');
  await ask(alice, 'is anybody at medlar lane?', says('No.'));
  expect(lastTyped(model)).toBe('is anybody at medlar lane?');
});

test("personal data in a model step's data goes as a placeholder, and is written out in its text", async () => {
  const { owner, buyer, model, waitingFor } = await assistedShop();
  const flow = onCommand('greet', {
    reading: { call: 'customer.read', args: { customer: 'customer' }, save: 'person', next: 'writing' },
    writing: {
      ...{ call: 'model.write', args: { task: "'Greet.'", data: "{'name': person.name}" } },
      ...{ save: 'words', next: 'telling' },
    },
    telling: { say: '{words}', next: 'end' },
  });
  const { added, faults } = await owner.post('/staff/flows', { source: JSON.stringify(flow) });
  expect(faults).toEqual([]);
  await owner.post('/staff/flows/greet/review', { hash: added.hash, approve: true });
  model.script(calls('answer', { text: 'Dear [personal 1]' }));
  await buyer.post('/me/commands/greet');
  const [{ lines }] = await waitingFor(owner);
  expect(lines.map(({ value }) => value)).toContain('Dear Wilhelmina Featherstone');
});
