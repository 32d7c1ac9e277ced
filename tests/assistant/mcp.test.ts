import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test } from 'vitest';
import { says } from '../support/model.ts';
import { scratchFolder, tillroll } from '../support/process.ts';
import { assistedShop } from './support.ts';

/** The official client. `use` returns a tool's result as data. */
async function connect(origin, token, options = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${origin}/mcp`), { requestInit }));
  onTestFinished(() => client.close());
  return {
    client,
    tools: async () => (await client.listTools()).tools.map(({ name }) => name),
    use: async (name, args = {}) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text),
  };
}

const tokenOf = (maker, role) => maker.post('/staff/tokens', { name: 'Desk', role });

const statusWith = async (origin, token, headers = {}) =>
  (await fetch(`${origin}/mcp`, { headers: { Authorization: `Bearer ${token}`, ...headers } })).status;

test.for(['legacy', 'auto'])(
  'the official client (%s) completes a task, and is refused one beyond its role',
  async (mode) => {
    const { origin, owner, bought, businessData, waitingFor, ask, model, newcomer } = await assistedShop();
    await bought();
    const { token } = await tokenOf(owner, 'staff');
    const { use, tools, client } = await connect(origin, token, { versionNegotiation: { mode } });
    await ask(await newcomer('staff'), 'hello', says('Hello.'));
    const offered = model.requests[0].tools.map((tool) => tool.function.name).filter((name) => name !== 'hand_over');
    expect(await tools()).toEqual([...offered, 'check_confirmation', 'start_session']);

    const before = await businessData();
    const refund = await client.callTool({ name: 'refund_order', arguments: { number: 1, what: { all: true } } });
    expect(refund).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('"denied"') }] });
    await expect(use('view_sales')).rejects.toThrow(/not found/);
    expect(await waitingFor(owner)).toEqual([]);

    const [{ product }] = (await use('search_products', { words: 'mug' })).products;
    const { status, confirmation } = await use('set_sold_out', { product, soldOut: true });
    expect(status).toBe('waiting');
    expect(await businessData()).toEqual(before);
    await owner.person.sees(/Mug\nSold out: Yes/);
    await owner.person.tap('Confirm');
    await expect.poll(() => use('check_confirmation', { confirmation })).toEqual({ status: 'done' });
    expect((await use('search_products')).products[0].variants[0].available).toBe(0);
  },
);

test('sessions can be started, commanded, inspected and replayed, but told no fact and no answer', async () => {
  const { origin, owner, buyer, mug, personal, waitingFor } = await assistedShop();
  await buyer.patch('/cart', { fulfilment: 'delivery' });
  const { id } = await buyer.order(mug, { method: 'cash', type: 'delivery' });
  const session = `order:${id}`;
  const { use, client } = await connect(origin, (await tokenOf(owner, 'manager')).token);
  async function confirm({ confirmation }) {
    expect(await waitingFor(owner)).toMatchObject([{ hash: confirmation }]);
    await owner.post(`/approvals/${confirmation}`, { approve: true });
  }

  expect(await use('signal_session', { session, command: 'paid' })).toMatchObject({ code: 'invalid_request' });
  const held = await use('signal_session', { session, command: 'accept' });
  for (const [name, args] of [
    ['signal_session', { session, command: 'session:answer', data: { hash: held.confirmation, approve: true } }],
    ['start_session', { flow: 'call.charge.record', input: {} }],
  ])
    expect((await client.callTool({ name, arguments: args })).isError).toBe(true);
  expect(await buyer.get(`/orders/${id}`)).toMatchObject({ status: 'confirmed', paid: false });
  await confirm(held);
  await buyer.waitFor(id, { status: 'preparing', paid: false });

  const started = await use('start_session', { flow: 'report', input: { kind: 'sales', format: 'csv' } });
  await confirm(started);
  await expect.poll(async () => (await use('inspect_session', { session: started.session })).session.at).toBe('kept');
  expect(await use('replay_session', { session })).toMatchObject({ sessions: 1, differences: [] });

  const seen = [await use('view_order', { number: 1 }), await use('list_all_orders')];
  for (const { id } of (await use('list_sessions')).items) seen.push(await use('inspect_session', { session: id }));
  expect(JSON.stringify(seen)).toContain('[personal 1]');
  expect(JSON.stringify(seen).match(personal)).toBeNull();
});

test('start_session places an order only once it is confirmed, and starts no report beyond the role', async () => {
  const { origin, owner, mug, businessData, waitingFor } = await assistedShop();
  await owner.put(`/cart/items/${mug}`, { quantity: 1 });
  const { use } = await connect(origin, (await tokenOf(owner, 'staff')).token);
  const before = await businessData();
  expect(await use('start_session', { flow: 'report', input: { kind: 'ledger' } })).toMatchObject({ code: 'denied' });
  const { confirmation } = await use('start_session', { flow: 'order', input: { method: 'cash' } });
  expect(await waitingFor(owner)).toMatchObject([{ hash: confirmation, tool: 'order.place' }]);
  expect(await businessData()).toEqual(before);
  await owner.post(`/approvals/${confirmation}`, { approve: true });
  await expect.poll(async () => (await owner.get('/orders')).items).toMatchObject([{ status: 'confirmed' }]);
});

test.for([
  ['staff', 'approve', 'sent_for_approval'],
  ['manager', 'approve', 'sent_for_approval'],
  ['manager', 'deny', 'refused'],
])("a rule for %s to %s binds a manager's staff token", async ([role, effect, status]) => {
  const { origin, owner, newcomer, shop } = await assistedShop();
  const manager = await newcomer('manager');
  const { use } = await connect(origin, (await tokenOf(manager, 'staff')).token);
  const rules = [{ id: 'pausing', tools: ['shop.pause'], when: `actor.role == "${role}"`, effect }];
  await owner.put('/staff/policy', { policy: { rules } });
  let outcome = await use('pause_shop', { paused: true });
  const { confirmation } = outcome;
  if (confirmation) {
    await shop.runtime.settle();
    await manager.post(`/approvals/${confirmation}`, { approve: true });
    await shop.runtime.settle();
    outcome = await use('check_confirmation', { confirmation });
  }
  expect([outcome.status, (await use('view_shop')).paused]).toEqual([status, false]);
});

test("a trusted tool is judged in the token's role alone, and a rule for its holder's id still binds it", async () => {
  const { origin, owner, newcomer } = await assistedShop();
  const manager = await newcomer('manager');
  const { use } = await connect(origin, (await tokenOf(manager, 'staff')).token);
  async function pauseUnder(when) {
    const rules = [{ id: 'pausing', tools: ['shop.pause'], when, effect: 'deny' }];
    await owner.put('/staff/policy', { policy: { rules, trustModel: ['shop.pause'] } });
    await use('pause_shop', { paused: true });
    return (await use('view_shop')).paused;
  }
  const { id } = (await owner.get('/staff/people')).staff.find(({ role }) => role === 'manager');
  expect(await pauseUnder(`actor.id == "${id}"`)).toBe(false);
  expect(await pauseUnder('actor.role == "manager"')).toBe(true);
});

test('a client cannot bury its person in confirmations', async () => {
  const { origin, owner, waitingFor } = await assistedShop();
  const { use } = await connect(origin, (await tokenOf(owner, 'staff')).token);
  const pause = () => use('pause_shop', { paused: true });
  for (let asked = 1; asked <= 10; asked++) {
    await pause();
    expect(await waitingFor(owner)).toHaveLength(asked);
  }
  expect(await pause()).toMatchObject({ code: 'too_many_confirmations' });
});

test("a token is stored hashed, opens only MCP, is never above its maker's present role, and can be revoked", async () => {
  const { origin, owner, newcomer, setRole, idOf, sql } = await assistedShop();
  const [manager, staff] = [await newcomer('manager'), await newcomer('staff')];
  for (const role of ['manager', 'accountant'])
    await expect(tokenOf(staff, role)).rejects.toMatchObject({ code: 'token_role' });
  const [high, low] = [await tokenOf(manager, 'manager'), await tokenOf(manager, 'staff')];
  const kept = [
    await sql`select * from mcp_tokens`,
    await sql`select * from journal`,
    await owner.get('/staff/assistant'),
  ];
  expect(JSON.stringify(kept)).not.toContain(high.token.slice(-20));
  expect((await fetch(`${origin}/api/me`, { headers: { Authorization: `Bearer ${high.token}` } })).status).toBe(401);
  expect(await statusWith(origin, manager.token)).toBe(401);
  expect(await statusWith(origin, high.token, { Origin: 'https://elsewhere.example' })).toBe(403);

  await setRole(await idOf(manager), 'staff');
  expect(await statusWith(origin, high.token)).toBe(401);
  expect((await owner.get('/staff/assistant')).tokens).toMatchObject([{ works: false }, { works: true }]);
  const { tools } = await connect(origin, low.token);
  expect((await staff.get('/staff/assistant')).tokens).toEqual([]);
  await expect(staff.delete(`/staff/tokens/${low.id}`)).rejects.toMatchObject({ code: 'not_found' });
  expect(await tools()).toContain('set_sold_out');
  await owner.delete(`/staff/tokens/${low.id}`);
  expect(await statusWith(origin, low.token)).toBe(401);
});

test('the command makes, lists and revokes tokens', async () => {
  const { origin, env, alice } = await assistedShop();
  const { id, token } = (await tillroll(env, 'token', 'create', 'Books', '--role', 'accountant', '--json')).json;
  expect(await (await connect(origin, token)).tools()).toContain('view_sales');
  const refused = await tillroll(env, 'token', 'create', 'X', '--role', 'staff', '--for', String(alice.person.id));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('member of staff') });
  expect((await tillroll(env, 'token', 'list')).stdout).toMatch(/accountant "Books"/);
  await tillroll(env, 'token', 'revoke', String(id));
  expect(await statusWith(origin, token)).toBe(401);
}, 120_000);

test('half of the settings for a model is refused', async () => {
  const { code, stderr } = await tillroll({ DATA_DIR: scratchFolder(), LLM_MODEL: 'some-model' }, 'token', 'list');
  expect([code, stderr]).toEqual([1, expect.stringContaining('LLM_BASE_URL is missing')]);
});
