import { expect, onTestFinished } from 'vitest';
import { peopleShop } from '../people/support.ts';
import { serveModel } from '../support/model.ts';

const zones = [{ id: 'town', name: 'Town', fee: 0, minimum: 0, freeFrom: null }];
export const details = { address: 'Flat 2, Quincewood Terrace 17', phone: '+447700900123' };
const business = 'orders bills charges refunds carts products variants settings support_messages reports'.split(' ');

/**
 * A shop with a scripted model, and Wilhelmina, whose details it has stored. When the test ends, every request that the
 * model got is searched for everybody's names and Telegram ids, and for her address and phone.
 */
export async function assistedShop({ settings = {} } = {}) {
  const model = await serveModel();
  const world = await peopleShop({
    variables: model.variables,
    floodControl: false,
    settings: { zones, cash: true, ...settings },
  });
  const { sql, shop, owner, alice } = world;
  const buyer = await world.newcomer(undefined, { first_name: 'Wilhelmina', last_name: 'Featherstone' });
  await buyer.patch('/cart', details);
  const stored = [
    ...[owner, alice, buyer].map(({ person }) => person.id),
    ...['Wilhelmina', 'Featherstone', 'Quincewood', '7700\\W*900\\W*123', 'Guest \\d', 'vault:'],
  ];
  const personal = new RegExp(stored.join('|'), 'gi');
  onTestFinished(() => expect(JSON.stringify(model.requests).match(personal)).toBeNull());

  return {
    ...world,
    model,
    buyer,
    personal,
    /** Asks through the API, and returns the turn once the assistant has done all that it can. */
    async ask(client, text, ...script) {
      model.script(...script);
      const { id } = await client.post('/me/assistant', { text });
      await shop.runtime.settle();
      return { id, ...(await client.get(`/me/assistant/${id}`)) };
    },
    /** The code with which the model's part in a turn was refused. */
    async refusalOf({ id }) {
      const { steps } = await owner.get(`/sessions/assistant:${id}/steps`);
      return steps.find(({ type }) => type === 'refused')?.name;
    },
    async businessData() {
      await shop.runtime.settle();
      return Promise.all(
        business.map(async (table) => [...(await sql`select * from ${sql(table)} as t order by t::text`)]),
      );
    },
    async waitingFor(client) {
      await shop.runtime.settle();
      return (await client.get('/approvals')).items.filter(({ outcome }) => !outcome);
    },
  };
}
