import { customerIdOf } from '@tillroll/server';
import { expect, test } from 'vitest';
import { dataOf, textsOf } from '../chat/steps.ts';
import { hours } from '../support/durations.ts';
import { flowShop, onCommand } from './support.ts';

const saying = (text) => onCommand('hello', { greet: { say: text, next: 'end' } });
const commandsOf = (person) => person.commands().map(({ command }) => command);

const gift = onCommand('gift', {
  issue: { call: 'coupon.issue', args: { percent: 10, days: 7 }, save: 'coupon', next: 'give' },
  give: { say: 'Use {coupon.code}', next: 'end' },
});

test('a flow runs only once an owner has approved that very version, and its command comes and goes', async () => {
  const { owner, people, newcomer, add, runs } = await flowShop();
  const { alice } = people;
  alice.say('/start');
  await add(saying('First'));
  const stale = await people.owner.sees('“hello” needs your approval');
  expect(stale.text).toContain('• Send messages in the chat');
  const { hash } = await add(saying('Second'));
  await people.owner.sees(hash);
  alice.say('/hello');
  await alice.sees('/paysupport');
  expect((await people.owner.sendCallback(stale, dataOf(stale, 'Approve'))).text).toContain('no longer awaits');
  const manager = await newcomer('manager');
  await expect(manager.post('/staff/flows/hello/review', { hash, approve: true })).rejects.toMatchObject({
    status: 403,
  });
  await expect(owner.patch('/staff/flows/hello', { running: true })).rejects.toMatchObject({
    code: 'flow_not_approved',
  });
  expect(await runs('hello')).toEqual([]);

  await people.owner.tap('Approve');
  await expect.poll(() => commandsOf(alice)).toContain('hello');
  await add(saying('Third'));
  alice.say('/hello');
  await alice.sees('Second');
  const rival = JSON.stringify({ ...saying('Mine'), name: 'rival' });
  expect((await owner.post('/staff/flows', { source: rival })).faults).toMatchObject([
    { message: 'the command /hello is taken' },
  ]);

  await owner.delete('/staff/flows/hello');
  await expect.poll(() => commandsOf(alice)).not.toContain('hello');
  expect((await owner.get('/staff/flows')).items).toEqual([]);
});

test('a command for staff is neither shown to customers nor run for them', async () => {
  const { owner, newcomer, install } = await flowShop();
  await install({ ...saying('Hi'), on: { command: 'hello', label: 'Hi', for: 'managers' } });
  const clerk = await newcomer('staff');
  expect((await clerk.get('/me/commands')).items).toEqual([]);
  await expect(clerk.post('/me/commands/hello')).rejects.toMatchObject({ status: 404 });
  await owner.post('/me/commands/hello');
  await owner.person.sees(/^Hi$/);
});

test('a waiting run moves to a new version if it fits, finishes on its own if not, and stops when switched off', async () => {
  const { owner, newcomer, install, skip, runs } = await flowShop();
  const slow = (pause, last) =>
    onCommand('slow', { [pause]: { wait: '1h', next: 'last' }, last: { ...last, next: 'end' } });
  const buyer = await newcomer();
  async function runAcross(change) {
    await buyer.post('/me/commands/slow');
    await change();
    await skip(hours(1));
  }
  await install(slow('pause', { say: 'One' }));
  await runAcross(() => install(slow('pause', { say: 'Two' })));
  await runAcross(() => install(slow('rest', { say: 'Three' })));
  // The newest version has given up messages, so the gate no longer lets the old one send any.
  await runAcross(() => install(slow('nap', { wait: '1s' })));
  await install(slow('pause', { say: 'Four' }));
  await runAcross(() => owner.patch('/staff/flows/slow', { running: false }));
  await owner.patch('/staff/flows/slow', { running: true });
  await runAcross(() => owner.delete('/staff/flows/slow'));
  expect((await runs('slow')).sort()).toEqual(['done', 'done', 'stopped', 'stopped', 'stopped']);
  await expect.poll(() => textsOf(buyer.person, /^(One|Two|Three|Four)$/)).toEqual(['Two', 'Two']);
  expect((await owner.get('/staff/attention')).items).toEqual([]);
});

test('the owner’s policy can deny a flow’s call or hold it for a person, and the gate allows it no other tool', async () => {
  const { owner, people, newcomer, install, listed, shop } = await flowShop();
  await install(gift);
  const buyer = await newcomer();
  const { policy } = await owner.get('/staff/policy');
  const setPolicy = (change) => owner.put('/staff/policy', { policy: { ...policy, ...change } });
  const rule = { id: 'mine', tools: ['coupon.issue'], when: 'args.percent > 5', effect: 'deny' };
  await setPolicy({ rules: [rule] });
  await expect(buyer.post('/me/commands/gift')).rejects.toMatchObject({ code: 'denied' });
  expect((await listed('gift')).problem).toMatchObject({ state: 'issue' });

  await setPolicy({ secondPerson: ['coupons'] });
  await buyer.post('/me/commands/gift');
  await people.owner.sees('Make a single-use coupon');
  await people.owner.tap('Approve');
  const code = (await buyer.person.sees(/^Use \w{10}$/)).text.slice(4);
  await buyer.put(`/cart/items/${await owner.addProduct()}`, { quantity: 1 });
  expect((await buyer.patch('/cart', { coupon: code })).total).toBe(900);
  const pausing = { tool: 'shop.pause', args: { paused: true }, actor: { role: 'own_flow', id: 'gift' }, origins: [] };
  expect((await shop.runtime.foresee(pausing)).effect).toBe('deny');
});

test('a rule on saving coupons binds the coupons that a flow issues, on their own terms', async () => {
  const { owner, newcomer, install, sql } = await flowShop();
  await install(gift);
  const buyer = await newcomer();
  const denyWhen = (when) =>
    owner.put('/staff/policy', { policy: { rules: [{ id: 'thrift', tools: ['coupon.save'], when, effect: 'deny' }] } });
  await denyWhen('args.discount.percent > 5');
  await expect(buyer.post('/me/commands/gift')).rejects.toMatchObject({ code: 'denied' });
  expect(await sql`select from coupons`).toHaveLength(0);

  await denyWhen('args.discount.percent > 10 || args.endsAt == null || args.limit == null');
  await buyer.post('/me/commands/gift');
  await buyer.person.sees(/^Use \w{10}$/);
});

test('a rule on removing flows binds the rejection of a flow’s only version, and no other', async () => {
  const { owner, add, install, listed } = await flowShop();
  await install(saying('First'));
  await owner.put('/staff/policy', { policy: { rules: [{ id: 'keep', tools: ['flow.remove'], effect: 'deny' }] } });
  const reject = ({ name, hash }) => owner.post(`/staff/flows/${name}/review`, { hash, approve: false });
  await reject(await add(saying('Second')));
  expect(await listed('hello')).toMatchObject({ running: true, pending: null });

  const draft = await add(gift);
  await expect(reject(draft)).rejects.toMatchObject({ code: 'denied' });
  expect(await listed('gift')).toBeDefined();
  await owner.put('/staff/policy', { policy: {} });
  await reject(draft);
  expect(await listed('gift')).toBeUndefined();
});

test('a person cannot start a flow for somebody else, or order an offer on other terms', async () => {
  const { newcomer, install, shop, sql, runs } = await flowShop();
  const args = { customer: 'customer', title: '"Cake"', amount: 500, days: 1 };
  await install(onCommand('cake', { offering: { call: 'order.offer', args, next: 'end' } }));
  const [buyer, other] = [await newcomer(), await newcomer()];
  const [id, otherId] = await Promise.all([buyer, other].map(({ person }) => customerIdOf(shop, person.id)));
  const sender = { actor: { role: 'customer', id }, cause: 'test', origins: ['customer'] };
  await shop.runtime.start({ flow: 'cake', key: 'theirs', input: { customer: otherId } }, sender);
  expect(await runs('cake')).toEqual(['stopped']);

  await buyer.post('/me/commands/cake');
  const [{ id: offer }] = await sql`select id from offers`;
  const free = {
    id: 'free',
    customer: id,
    offer,
    method: 'cash',
    fulfilment: 'pickup',
    expectedTotal: 0,
    slot: null,
    items: [],
  };
  const { refusal } = await shop.runtime.start({ flow: 'order', key: 'free', input: free }, sender);
  expect(refusal.code).toBe('price_changed');
});
