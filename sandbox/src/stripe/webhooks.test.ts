import Stripe from 'stripe';
import { expect, test } from 'vitest';
import { startStripe } from './testing.ts';

const completed = 'checkout.session.completed';

test('a refused webhook is tried again with a new signature', async () => {
  const { sandbox, open, shop, clock, heard } = await startStripe();
  shop.answer = async () => {
    clock.now += 600_000;
    return shop.events.length < 2 ? 500 : 200;
  };
  sandbox.pay((await open()).id);
  expect(await heard()).toEqual([completed, completed]);
  expect(new Set(shop.signatures).size).toBe(2);
});

test('closing stops the retries', async () => {
  const { sandbox, open, shop, heard } = await startStripe();
  shop.answer = async () => {
    sandbox.close();
    return 500;
  };
  sandbox.pay((await open()).id);
  expect(await heard()).toEqual([completed]);
});

test('without an address, events are listed for 30 days but not sent', async () => {
  const { sandbox, api, open, heard, shopOrigin, clock } = await startStripe({ webhookUrl: undefined });
  sandbox.pay((await open()).id);
  sandbox.expire((await open()).id);
  expect(await heard()).toEqual([]);
  const { data } = await api.events.list({ types: [completed] });
  expect(data).toEqual([await api.events.retrieve(data[0].id)]);

  sandbox.setWebhookUrl(shopOrigin);
  sandbox.resend(data[0].id);
  expect(await heard()).toEqual([completed]);
  clock.now += 31 * 24 * 3600_000;
  expect((await api.events.list()).data).toEqual([]);
});

test('a dropped event can still be signed for a test to post', async () => {
  const { sandbox, open, heard, clock } = await startStripe();
  sandbox.faults.next('missingEvents', { match: completed });
  sandbox.expire((await open()).id);
  sandbox.pay((await open()).id);
  expect(await heard()).toEqual(['checkout.session.expired']);
  const { body, header } = sandbox.signedEvent(sandbox.events().at(-1).id);
  expect(Stripe.webhooks.constructEvent(body, header, 'whsec_test', 300, undefined, clock.now).type).toBe(completed);
});

test('duplicates arrive three at once', async () => {
  const { sandbox, open, shop, heard } = await startStripe();
  const allHere = Promise.withResolvers();
  shop.answer = () => {
    if (shop.events.length === 3) allHere.resolve(200);
    return allHere.promise;
  };
  sandbox.faults.set('duplicateEvents');
  sandbox.pay((await open()).id);
  expect(await heard()).toEqual([completed, completed, completed]);
});

test('reordered events arrive newest first, each with its object as it then was', async () => {
  const { sandbox, open, shop } = await startStripe();
  sandbox.faults.set('reorderedEvents');
  sandbox.settleDelayed(sandbox.pay((await open()).id, { delayed: true }).id, true);
  await sandbox.webhooksSettled();
  expect(shop.events.map(({ data }) => data.object.payment_status)).toEqual(['paid', 'unpaid']);
});

test('a payment can be announced before its Session has been returned', async () => {
  const { sandbox, open, shop } = await startStripe();
  sandbox.faults.set('earlyEvents');
  sandbox.faults.next('payBeforeReply');
  const { id, status } = await open();
  expect([status, shop.events]).toMatchObject(['open', [{ type: completed, data: { object: { id } } }]]);
});

test('foreign events are well signed and stay out of the ledger', async () => {
  const { sandbox, api, heard } = await startStripe();
  const { id } = sandbox.sendForeignEvent().data.object;
  sandbox.sendForeignEvent('unknownType');
  expect(sandbox.sendForeignEvent('otherMode').livemode).toBe(true);
  expect(await heard()).toHaveLength(3);
  expect((await api.checkout.sessions.retrieve(id)).payment_status).toBe('paid');
  expect(sandbox.ledger().charges).toEqual([]);
});
