import { expect, test } from 'vitest';
import { flowShop, onCommand } from '../flows/support.ts';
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
