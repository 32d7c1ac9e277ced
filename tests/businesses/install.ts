import { freeAddress, startServer } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

/** A first start, with a bot token and a public address but no payment keys. The owner has opened the printed link. */
export async function install() {
  const { sandbox, withWebhooks } = await createWorld();
  const { origin, PORT } = await freeAddress();
  const noKeys = { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' };
  const { joinCode } = await startServer({ ...withWebhooks(origin), ...noKeys, PORT });
  const { people } = sandbox;
  people.owner.say(`/start ${joinCode}`);
  await people.owner.sees('You are now the owner');
  return { sandbox, people };
}
