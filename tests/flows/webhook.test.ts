import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { hours } from '../support/durations.ts';
import { flowShop, onCommand } from './support.ts';

const variables = { WEBHOOK_PRIVATE_ADDRESSES: '127.0.0.1' };

/** A receiver that answers with these statuses in turn, and then with 200. */
async function receiver(...statuses) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await text(request) });
    response.writeHead(statuses.shift() ?? 200, { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { received, url: `http://127.0.0.1:${server.address().port}/hook` };
}

const posting = (url) =>
  onCommand('post', {
    who: { call: 'customer.read', args: { customer: 'customer' }, save: 'person', next: 'tell' },
    tell: { webhook: url, data: { language: 'person.language' }, personal: { name: 'person.name' }, next: 'end' },
  });

test('a webhook is signed, is retried under one id, and loses its personal data on erasure', async () => {
  const { owner, newcomer, install, skip, runs, sql } = await flowShop({ variables });
  const { url, received } = await receiver(503, 429);
  await install(posting(url));
  const { secret } = await owner.get('/staff/flows/post/secret');
  const buyer = await newcomer(undefined, { first_name: 'Nora' });
  await buyer.post('/me/commands/post');
  await skip(10_000);
  await buyer.post('/me/erasure');
  await skip(hours(1));
  expect(await runs('post')).toEqual(['done']);
  expect(received.map(({ body }) => JSON.parse(body))).toMatchObject(
    ['Nora', 'Nora', null].map((name) => ({ type: 'post.tell', data: { language: 'en', name } })),
  );
  for (const { headers, body } of received) {
    const signed = `${received[0].headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    const signature = createHmac('sha256', Buffer.from(secret.slice(6), 'base64'))
      .update(signed)
      .digest('base64');
    expect(headers['webhook-signature']).toBe(`v1,${signature}`);
  }
  const stored = await sql`select entry::text as row from journal union all select f::text from own_flows f`;
  expect(stored.filter(({ row }) => row.includes('Nora') || row.includes(secret))).toEqual([]);
});

test('an owner is shown the address and the personal data, and the gate allows no other', async () => {
  const { owner, people, add, shop } = await flowShop();
  const { url } = await receiver();
  const { hash } = await add(posting(url));
  await people.owner.sees(`${url}\n⚠️ Gets personal data: person.name`);
  await owner.post('/staff/flows/post/review', { hash, approve: true });
  const effectOf = async (args) =>
    (await shop.runtime.foresee({ tool: 'webhook.send', args, actor: { role: 'own_flow', id: 'post' }, origins: [] }))
      .effect;
  expect(await effectOf({ url, personal: { name: 'r' } })).toBe('allow');
  expect(await effectOf({ url, personal: { phone: 'r' } })).toBe('deny');
  expect(await effectOf({ url: `${url}2`, personal: {} })).toBe('deny');
});

test.for([
  ['a private address that the operator has not listed is never called', {}, 0, 'public https'],
  ['a redirect is a refusal, and is not followed', variables, 1, 'refused the webhook'],
])('%s', async ([, variables, calls, words]) => {
  const { owner, install, runs, listed } = await flowShop({ variables });
  const { url, received } = await receiver(307);
  await install(posting(url));
  await owner.post('/me/commands/post');
  expect(await runs('post')).toEqual(['refused']);
  expect(received).toHaveLength(calls);
  expect((await listed('post')).problem.title).toContain(words);
});

test('an erased customer’s questions go, and staff can no longer answer them', async () => {
  const { owner, newcomer, install, skip, runs, sql } = await flowShop();
  const asking = { ask: 'Well?', to: 'owners', answer: 'text', save: 'said', next: 'end', unanswered: 'end' };
  await install(onCommand('beg', { asking }));
  const buyer = await newcomer();
  await buyer.post('/me/commands/beg');
  await buyer.post('/me/erasure');
  await expect(owner.post('/me/flow-messages/1/answer', { typed: 'Yes' })).rejects.toMatchObject({ status: 404 });
  expect(await sql`select 1 from flow_messages union all select 1 from flow_usage where person <> ''`).toHaveLength(0);
  await skip(hours(24));
  expect(await runs('beg')).toEqual(['stopped']);
});
