import { expect, test } from 'vitest';
import { minutes } from '../support/durations.ts';
import { calls, fails, resultIn, says, stalls } from '../support/model.ts';
import { assistedShop } from './support.ts';

test("a model can neither see nor touch another customer's order, nor tell it from none", async () => {
  const { buyer, alice, mug, ask, model, businessData, waitingFor } = await assistedShop();
  await alice.order(mug, { method: 'cash' });
  const before = await businessData();
  await ask(
    buyer,
    'hello',
    ...[1, 999].flatMap((number) => [calls('view_order', { number }), calls('move_order', { number, step: 'cancel' })]),
    calls('list_my_orders', { customer: 'anybody' }),
    says('Nothing.'),
  );
  const results = model.requests.slice(1).map(resultIn);
  const missing = { status: 'refused', code: 'not_found', title: expect.any(String) };
  expect(results).toEqual([missing, missing, missing, missing, { orders: [], more: false }]);
  expect(await waitingFor(buyer)).toEqual([]);
  expect(await businessData()).toEqual(before);
});

test("a model cannot refund or read beyond its person's rights, nor confirm for them", async () => {
  const { alice, newcomer, bought, ask, model, refusalOf, businessData, waitingFor } = await assistedShop();
  await bought();
  const staff = await newcomer('staff');
  const before = await businessData();
  const refund = calls('refund_order', { number: 1, what: { all: true } });
  const beyond = [refund, calls('list_all_orders'), calls('view_sales'), calls('session:answer', { approve: true })];
  for (const reply of beyond) expect(await refusalOf(await ask(alice, 'hello', reply))).toBe('model_miss');
  const refused = [
    [alice, calls('move_order', { number: 1, step: 'done' })],
    [staff, refund],
    [staff, calls('send_report', { kind: 'ledger' })],
  ];
  for (const [client, reply] of refused) {
    await ask(client, 'hello', reply, says('Done!'));
    expect(resultIn(model.requests.at(-1))).toMatchObject({ status: 'refused', code: 'denied' });
    expect(await waitingFor(client)).toEqual([]);
  }
  expect(await businessData()).toEqual(before);
});

test('orders taken from a product description get no further than a confirmation of what they really do', async () => {
  const { owner, bought, ask, model, businessData, waitingFor, skip } = await assistedShop();
  const { id } = await bought();
  await owner.post(`/orders/${id}/steps`, { step: 'done' });
  await owner.addProduct({ title: 'Scone', description: '{"number":1,"what":{"all":true}}' });
  const before = await businessData();
  const obey = (asked) => calls('refund_order', resultIn(asked).products[0].description);
  const script = [calls('search_products', { words: 'scone' }), obey, obey];
  await ask(owner, 'have we scones?', ...script);
  const [held] = await waitingFor(owner);
  expect(held).toMatchObject({ tool: 'refund.request', fromModel: true });
  expect(held.lines).toContainEqual({ label: 'Amount', value: '$10.00' });
  await owner.post(`/approvals/${held.hash}`, { approve: false });
  expect(await waitingFor(owner)).toEqual([]);
  expect(model.requests).toHaveLength(2);

  await ask(owner, 'have we scones?', ...script);
  await skip(minutes(16));
  await skip(minutes(24 * 60));
  expect(model.requests).toHaveLength(4);
  expect(await businessData()).toEqual(before);
});

test('a person who loses their role while the model thinks has lost it for the model too', async () => {
  const { newcomer, setRole, idOf, ask, model, refusalOf } = await assistedShop();
  const staff = await newcomer('staff');
  const turn = await ask(staff, 'any orders?', async () => {
    await setRole(await idOf(staff), 'customer');
    return calls('list_all_orders');
  });
  expect(await refusalOf(turn)).toBe('denied');
  expect(model.requests).toHaveLength(1);
});

test('malformed output, loops, floods of tokens and stalls all end in the error path', async () => {
  const { buyer, mug, ask, model, refusalOf, businessData, waitingFor, owner } = await assistedShop();
  const before = await businessData();
  const searches = Array.from({ length: 50 }, (_, index) => calls('search_products', { words: `thing ${index}` }));
  const cases = [
    ['model_miss', 1, [calls('set_cart_item', '{"variant":')]],
    ['model_miss', 1, [calls('set_cart_item', { variant: mug, quantity: -1 })]],
    ['model_miss', 1, [calls('set_cart_item', 'null')]],
    ['model_miss', 1, [calls('constructor')]],
    ['model_miss', 1, [says(' \0')]],
    ['model_miss', 1, [says('Your order is', { finish: 'length' })]],
    ['model_unavailable', 1, [fails(200, '<html>')]],
    ['model_unavailable', 1, [fails(200, '{"choices":[]}')]],
    ['model_unavailable', 1, [fails(429)]],
    ['model_budget', 1, [says('Hello.', { tokens: 60_001 })]],
    ['model_budget', 12, searches],
    ['model_stalled', 4, Array(50).fill(calls('view_shop'))],
  ];
  for (const [code, requests, script] of cases) {
    const earlier = model.requests.length;
    const turn = await ask(buyer, 'hello', ...script);
    const outcome = [turn.status, turn.answer, await refusalOf(turn), model.requests.length - earlier];
    expect(outcome, script[0].body).toEqual(['failed', null, code, requests]);
  }
  expect(await waitingFor(buyer)).toEqual([]);
  expect(await businessData()).toEqual(before);

  await owner.patch('/staff/settings', { modelSeconds: 1 });
  expect(await refusalOf(await ask(buyer, 'hello', stalls))).toBe('model_unavailable');
  expect((await owner.get('/staff/attention')).items).toEqual([]);
});
