import { expect, test } from 'vitest';
import { textsOf } from '../chat/steps.ts';
import { hours } from '../support/durations.ts';
import { calls, serveModel } from '../support/model.ts';
import { flowShop, onCommand } from './support.ts';

const noting = (event) => ({ name: event.replace('.', '-'), on: { event }, states: { only: { end: 'noted' } } });

test('each event starts its flow once, and a sale with no listener starts nothing', async () => {
  const { owner, newcomer, install, runs, stripe, sql } = await flowShop();
  const mug = await owner.addProduct();
  const early = await newcomer();
  await early.order(mug, { method: 'cash' });
  expect(await sql`select source from inbox where source like '%order.placed%'`).toHaveLength(0);

  const expected = {
    ...{ 'customer.joined': 1, 'cart.changed': 4, 'order.placed': 2, 'order.paid': 1 },
    ...{ 'order.completed': 1, 'order.cancelled': 1, 'order.refunded': 1, 'customer.erased': 1 },
  };
  for (const event of Object.keys(expected)) await install(noting(event));
  const buyer = await newcomer();
  const { id, paymentUrl } = await buyer.order(mug);
  await stripe.pay(paymentUrl);
  await buyer.waitFor(id, { paid: true });
  await owner.post(`/orders/${id}/steps`, { step: 'done' });
  await owner.post(`/staff/orders/${id}/refunds`, { what: { amount: 100 }, restock: false });
  await buyer.post(`/orders/${(await buyer.order(mug, { method: 'cash' })).id}/steps`, { step: 'cancel' });
  await expect.poll(() => runs('order-refunded')).toEqual(['noted']);
  await buyer.post('/me/erasure');
  await owner.post('/staff/sales', {
    items: [{ variant: mug, quantity: 1, extras: [] }],
    method: 'cash',
    expectedTotal: 1000,
  });
  const counted = {};
  for (const event of Object.keys(expected))
    counted[event] = (await runs(noting(event).name)).filter((run) => run === 'noted').length;
  expect(counted).toEqual(expected);
});

test('a schedule runs once a period at the shop’s time, makes up for only the last one missed, and stops', async () => {
  const { as, people, install, skip, runs, now } = await flowShop({ settings: { timezone: 'Asia/Kolkata' } });
  const turn = async (running) => (await as(people.owner)).patch('/staff/flows/daily', { running });
  const local = (time) => new Date(time + hours(5.5)).toISOString();
  const [today, at] = local(now() + hours(1)).split('T');
  const states = { tell: { say: 'Good morning, {day}', to: 'owners', next: 'end' } };
  await install({ name: 'daily', on: { every: 'day', at: at.slice(0, 5) }, states });
  await skip(hours(0.9));
  expect(await runs('daily')).toEqual([]);
  await skip(hours(0.2));
  await people.owner.sees(`Good morning, ${today}`);
  for (const running of [false, true]) await turn(running);
  await skip(hours(23));
  expect(await runs('daily')).toHaveLength(1);
  await skip(hours(1));
  expect(await runs('daily')).toHaveLength(2);
  await skip(hours(5 * 24));
  expect(await runs('daily')).toHaveLength(3);
  await turn(false);
  await skip(hours(48));
  expect([await runs('daily'), await runs('flow_clock')]).toEqual([
    ['done', 'done', 'done'],
    ['stopped', 'stopped'],
  ]);
});

test('a flow that starts itself, and one that never stops talking, are cut off by their limits', async () => {
  const { owner, newcomer, install, runs, listed, skip, as } = await flowShop();
  const mug = await owner.addProduct();
  const buyer = await newcomer();
  const again = { call: 'cart.setItem', args: { customer: 'customer', variant: mug, quantity: 1 }, next: 'end' };
  await install({ name: 'echo', on: { event: 'cart.changed' }, limits: { runsPerHour: 5 }, states: { again } });
  await buyer.put(`/cart/items/${mug}`, { quantity: 2 });
  expect(await runs('echo')).toEqual([...Array(5).fill('done'), 'refused']);
  expect((await listed('echo')).problem.title).toContain('limit');

  const nag = { say: 'Buy', next: [{ when: 'now > 0', to: 'nag' }, { to: 'end' }] };
  await install(onCommand('nag', { nag }, { limits: { messagesPerDay: 3 } }));
  for (const [wait, heard] of [
    [0, 3],
    [1, 3],
    [24, 6],
  ]) {
    await skip(hours(wait));
    await expect((await as(buyer.person)).post('/me/commands/nag')).rejects.toMatchObject({ code: 'flow_limit' });
    await expect.poll(() => textsOf(buyer.person, /^Buy$/).length).toBe(heard);
  }
});

test('a question takes one answer that fits, only from those asked, and none after its time', async () => {
  const { owner, newcomer, install, skip, runs } = await flowShop();
  const count = {
    ask: 'How many?',
    to: 'staff',
    answer: 'number',
    max: 9,
    save: 'many',
    within: '1h',
    next: 'tell',
    unanswered: 'late',
  };
  const tell = { say: '{{{many * 2}}}', next: 'end' };
  await install(onCommand('count', { count, tell, late: { end: 'late' } }));
  const [buyer, clerk] = [await newcomer(), await newcomer('staff')];
  const answer = (who, id, typed) =>
    who.post(`/me/flow-messages/${id}/answer`, { typed }).then(
      () => 'taken',
      ({ code }) => code,
    );
  await buyer.post('/me/commands/count');
  expect(await answer(buyer, 1, '1')).toBe('not_found');
  for (const typed of ['10', '1.5', '-1']) expect(await answer(clerk, 1, typed)).toBe('flow_answer_unfit');
  const raced = await Promise.all([answer(clerk, 1, '۴'), answer(owner, 1, '4')]);
  expect(raced.sort()).toEqual(['flow_question_closed', 'taken']);
  await buyer.person.sees('{8}');

  await buyer.post('/me/commands/count');
  await skip(hours(1));
  expect(await answer(clerk, 3, '1')).toBe('flow_question_closed');
  expect((await runs('count')).sort()).toEqual(['done', 'late']);
});

test.for([
  ['steps', 'x', 'budget of 100 steps'],
  ['size', 'x + x', 'longer than 10000 characters'],
])('a run that overruns its budget of %s is parked for staff, who may give it up', async ([, grown, reason]) => {
  const { owner, install, sql } = await flowShop();
  const states = {
    begin: { choose: [{ set: { x: '"x"' }, to: 'grow' }] },
    grow: { choose: [{ when: 'x != ""', set: { x: grown }, to: 'grow' }, { to: 'end' }] },
  };
  await install(onCommand('grow', states, { fields: { x: 'text' } }));
  await owner.post('/me/commands/grow');
  expect((await sql`select state from sessions where id like 'grow:%'`)[0].state.parked).toContain(reason);
  await expect.poll(async () => (await owner.get('/staff/attention')).items).toHaveLength(1);
  const [{ session }] = (await owner.get('/staff/attention')).items;
  await owner.post(`/sessions/${session}/remedy`, { action: 'cancel' });
  expect((await owner.get(`/sessions/${session}`)).session.outcome).toBe('cancelled');
});

test('a flow branches on a model’s choice, and sends the model’s words only once a person confirms them', async () => {
  const model = await serveModel();
  const { people, install } = await flowShop({ variables: model.variables });
  const task = (words) => ({ task: JSON.stringify(words), text: 'said' });
  await install(
    onCommand('tell', {
      listen: { ask: 'How are we?', answer: 'text', save: 'said', next: 'sort', unanswered: 'end' },
      sort: {
        ...{ call: 'model.choose', args: { ...task('Is it good?'), answers: '["good", "bad"]' }, save: 'mood' },
        next: [{ when: 'mood == "bad"', to: 'draft' }, { to: 'end' }],
      },
      draft: { call: 'model.write', args: task('Apologise.'), save: 'reply', next: 'send' },
      send: { say: '{reply}', next: 'end' },
    }),
  );
  model.script(calls('answer', { answer: 'bad' }), calls('answer', { text: 'So sorry!' }));
  people.alice.say('/tell');
  await people.alice.sees('How are we?');
  people.alice.say('Slow');
  await people.owner.sees('So sorry!');
  expect(textsOf(people.alice, /So sorry/)).toEqual([]);
  await people.owner.tap('Confirm');
  await people.alice.sees('So sorry!');
});
