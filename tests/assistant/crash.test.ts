import { replay } from '@tillroll/server';
import { expect, test } from 'vitest';
import { signIn } from '../support/client.ts';
import { calls, says, serveModel, stalls } from '../support/model.ts';
import { freeAddress, startServer, takeOwnership } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

const patiently = { timeout: 90_000 };

test('a conversation goes on after a crash while the model thinks, with its change made once', async () => {
  const [world, model, { origin, PORT }] = await Promise.all([
    createWorld({ floodControl: false }),
    serveModel(),
    freeAddress(),
  ]);
  const settings = { ...world.withWebhooks(origin), ...model.variables, PORT };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, world.sandbox);
  const variant = await owner.addProduct();
  const buyer = await signIn(origin, world.sandbox.people.alice);
  model.script(calls('set_cart_item', { variant, quantity: 2 }), stalls, says('They are in your cart.'));
  const { id } = await buyer.post('/me/assistant', { text: 'two mugs' });
  const held = async () => (await buyer.get('/approvals')).items;
  await expect.poll(held, patiently).toHaveLength(1);
  await buyer.post(`/approvals/${(await held())[0].hash}`, { approve: true });
  await expect.poll(() => model.requests, patiently).toHaveLength(2);

  await server.stop('SIGKILL');
  await startServer(settings);
  await expect.poll(() => buyer.get(`/me/assistant/${id}`), patiently).toMatchObject({ status: 'answered' });
  expect(model.requests).toHaveLength(3);
  expect(model.requests[2].messages.slice(1)).toEqual(model.requests[1].messages.slice(1));
  expect(await held()).toHaveLength(1);
  expect((await buyer.get('/cart')).lines).toMatchObject([{ quantity: 2 }]);
  expect((await replay(world.db)).differences).toEqual([]);
}, 240_000);
