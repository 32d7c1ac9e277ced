import { expect } from 'vitest';
import { senderOf } from '../../server/src/shop/access.ts';
import { onCommand } from '../flows/support.ts';
import { peopleShop } from '../people/support.ts';

/** What only the buyer and some of the staff may learn. */
export const secrets = { name: 'Wilhelmina', phone: '+447700900123', address: 'Quincewood Terrace 17' };

const zones = [{ id: 'town', name: 'Town', fee: 0, minimum: 0, freeFrom: null }];
const closeOfDay = { kind: 'close', format: 'csv' };
const catalogFile = 'Handle,Title,Variant Price\ncup,Cup,5.00\n';

/** A shop with one caller of each kind, and something real behind every kind of id. */
export async function setStage() {
  const world = await peopleShop({ stock: null, settings: { zones, cash: true } });
  const { owner, alice, mug, newcomer, stripe, idOf, invite } = world;
  const buyer = await newcomer(undefined, { first_name: secrets.name });
  const clients = { customer: alice, buyer, owner };
  for (const role of ['staff', 'manager', 'accountant']) clients[role] = await newcomer(role);
  const upload = async (kind, text) =>
    (await owner.request('POST', `/staff/uploads/${kind}`, Buffer.from(text))).json();

  await buyer.patch('/cart', { fulfilment: 'delivery', zone: 'town', phone: secrets.phone, address: secrets.address });
  const paid = await buyer.order(mug, { type: 'delivery' });
  stripe.pay(paid.paymentUrl);
  const { file } = await upload('file', 'A guide');
  const guide = await owner.addProduct({ digital: { type: 'file', stars: 5, file, fileName: 'guide.txt' } });
  const digital = await buyer.order(guide, { method: 'stars' });
  await buyer.person.payInvoice(digital.paymentUrl);
  await expect.poll(() => world.documents(paid.id)).toHaveLength(1);
  await buyer.waitFor(digital.id, { status: 'done' });
  await buyer.post('/me/support', { text: `Call me on ${secrets.phone}` });
  const [conversation] = (await owner.get('/staff/support')).items;
  const keyed = await owner.addProduct({ digital: { type: 'key', stars: 5 } });
  const texts = [{ language: 'en', text: 'News' }];
  const broadcast = await owner.post('/staff/broadcasts', { texts, preview: true });
  const variants = [
    { values: [], sku: null, price: 1, compareAt: null, stock: null, oversell: false, picture: null, digital: null },
  ];
  const items = [{ variant: mug, quantity: 1, extras: [] }];

  const addFlow = async (name, states) =>
    (await owner.post('/staff/flows', { source: JSON.stringify(onCommand(name, states)) })).added;
  const offer = { customer: 'customer', title: '"Cake"', amount: 500, days: 1 };
  const { hash } = await addFlow('cake', {
    offering: { call: 'order.offer', args: offer, next: 'asking' },
    asking: { ask: 'Anything else?', answer: 'text', save: 'more', next: 'end', unanswered: 'end' },
  });
  await owner.post('/staff/flows/cake/review', { hash, approve: true });
  await buyer.post('/me/commands/cake');
  const [offered] = await world.sql`select id from offers`;

  async function unpaid() {
    const waiting = (await buyer.get('/orders')).items.find(({ status }) => status === 'awaiting_payment');
    return (waiting ?? (await buyer.order(mug, { type: 'delivery' }))).id;
  }

  async function spareProduct() {
    await owner.addProduct({ title: 'Spare', category: 'Spares' });
    return (await owner.get('/products?q=spare')).items[0].id;
  }

  async function attentionItem() {
    await owner.post(`/staff/orders/${paid.id}/charges`, { method: 'cash', surplus: true });
    await expect.poll(world.attention).not.toEqual([]);
    return (await world.attention())[0].id;
  }

  /** A report is only its maker's. */
  async function dayClose(client) {
    await world.shop.runtime.settle();
    const { id } = await client.post('/staff/reports', closeOfDay);
    await world.shop.runtime.settle();
    return id;
  }

  const invitation = () => invite('staff').then(async () => (await owner.get('/staff/people')).invitations[0].id);

  const token = { name: 'Sample', role: 'customer' };

  /** With no model the turn fails, and is kept all the same. */
  async function askedTurn() {
    const [id, person] = ['sample', await idOf(buyer)];
    const input = { id, person, text: secrets.phone, message: null };
    await world.shop.runtime.start(
      { flow: 'assistant', key: id, input },
      senderOf({ id: person, role: 'customer' }, 'test'),
    );
    return id;
  }

  /** What a route's schema cannot tell. The first line whose text is in the route's name counts. */
  const inputs = {
    'POST /api/auth': () => ({ body: { initData: alice.person.initData() } }),
    'DELETE /api/auth': () => ({ endsCaller: true }),
    'POST /api/me/erasure': () => ({ endsCaller: true }),
    '/api/links': () => ({ body: { path: '/api/me/data.json' } }),
    'PATCH /api/me': () => ({ body: { language: 'en' } }),
    '/me/assistant/': async () => ({ id: await askedTurn() }),
    'POST /api/staff/tokens': () => ({ body: token }),
    '/tokens/': (caller) =>
      (['customer', 'buyer'].includes(caller) ? owner : (clients[caller] ?? owner)).post('/staff/tokens', token),
    '/me/commands/': () => ({ command: 'cake' }),
    '/flow-messages/': () => ({ id: 1 }),
    '/offers/': () => ({ id: offered.id, body: { method: 'cash' } }),
    '/flows/': () => addFlow('spare', { only: { end: 'done' } }),
    '/cart/items/': () => ({ variantId: mug }),
    '/goods': () => ({ id: digital.id, variant: guide }),
    '/steps': async () => ({ id: await unpaid(), body: { step: 'cancel' } }),
    '/orders/': () => ({ id: paid.id, number: 'R-000001' }),
    '/sessions/{id}/verify': () => ({ id: `order:${paid.id}` }),
    '/sessions/{id}/export': () => owner.post('/staff/seals').then(() => ({ id: `order:${paid.id}` })),
    '/sessions/{id}': () => ({ id: `order:${paid.id}` }),
    '/sales': () => ({ body: { items } }),
    '/attention/': async () => ({ id: await attentionItem(), action: 'refunded' }),
    '/restore/': () => ({ step: 'staff', action: 'confirm' }),
    '/approvals/': () => ({ hash: 'a'.repeat(43) }),
    '/support/': () => ({ id: conversation.id }),
    '/broadcasts/': () => broadcast,
    '/broadcasts': () => ({ body: { texts, preview: true } }),
    '/categories/rename': () => ({ body: { from: 'Spares', to: 'Spares' } }),
    '/categories/titles': () => ({ body: { name: 'Spares' } }),
    '/group': () => ({ body: { chatId: -100 } }),
    '/products': async () => ({ id: await spareProduct(), body: { variants } }),
    '/variants/': () => ({ id: keyed }),
    '/coupons/': () => ({ code: 'SAMPLE' }),
    '/uploads/catalog': () => ({ bytes: catalogFile }),
    '/imports/': () => imported,
    'PUT /api/staff/wording': () => ({ body: { key: 'common:total' } }),
    '/reports/': async (caller) => ({
      id: await dayClose(['customer', 'buyer'].includes(caller) ? owner : (clients[caller] ?? owner)),
    }),
    '/reports': () => ({ body: closeOfDay }),
    '/report-schedules': () => ({ body: { kind: 'sales', every: 'day', format: null } }),
    '/currency': () => ({ body: { currency: 'USD' } }),
    '/people/': async () => ({ id: await idOf(clients.staff), body: { role: 'staff' } }),
    '/invitations/': async () => ({ id: await invitation() }),
    '/customers/': async () => ({ id: await idOf(buyer) }),
  };
  const imported = await upload('catalog', catalogFile);

  return {
    ...world,
    clients,
    inputFor: (route, caller) => Object.entries(inputs).find(([part]) => route.includes(part))?.[1](caller) ?? {},
  };
}
