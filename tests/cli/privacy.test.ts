import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPrograms } from '../../server/src/database/programs.ts';
import { signIn } from '../support/client.ts';
import { pdfText } from '../support/pdf.ts';
import { freeAddress, startServer, takeOwnership } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

/** A text as it is, escaped, in hex, and in base64 at each of the three offsets that it can have in a longer one. */
function spellings(secret) {
  const bytes = Buffer.from(secret);
  const shifted = [0, 1, 2].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes]));
  const inBase64 = (alphabet) => shifted.map((buffer) => buffer.toString(alphabet).replaceAll('=', '').slice(3, -1));
  return [secret, encodeURIComponent(secret), bytes.toString('hex'), ...inBase64('base64'), ...inBase64('base64url')];
}

async function buyInChat(person, { address, phone }) {
  person.say('/start');
  for (const label of ['Menu', 'Mug', 'Add to cart', 'in cart', 'Checkout', 'Delivery', 'Address'])
    await person.tap(label);
  await person.sees('Type the delivery address');
  person.say(address);
  await person.sees(address);
  await person.tap('Phone');
  await person.sees('Type a phone number');
  person.say(phone);
  await person.sees(phone);
  await person.tap('Card');
  return (await person.tap(/^Pay \$/)).url;
}

test('after sales in the chat and the API, the database and the log hold nothing personal or secret', async () => {
  const { sandbox, url, sql, withWebhooks } = await createWorld();
  const { origin, PORT } = await freeAddress();
  const settings = { ...withWebhooks(origin), PORT };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, sandbox);
  await owner.patch('/staff/settings', { zones: [{ id: 'town', name: 'Town', fee: 0, minimum: 0, freeFrom: null }] });
  const mug = await owner.addProduct();
  const { alice, boris } = sandbox.people;
  const inChat = { address: 'Quincewood Terrace 17', phone: '+447700900123' };
  const inApp = { address: 'улица Вишнёвая, 5', phone: '+79005550199', note: 'Ring twice, the dog is asleep' };

  sandbox.stripe.pay(await buyInChat(alice, inChat));
  await alice.sees('R-000001.pdf');

  // Failures are what gets logged, so the second sale has some.
  sandbox.stripe.faults.next('errorAfterWork', { match: 'POST /v1/checkout' });
  boris.allowWriting();
  boris.block();
  const client = await signIn(origin, boris);
  const choose = () => client.patch('/cart', { fulfilment: 'delivery', zone: 'town', ...inApp });
  await sql`alter table vault_values add constraint full_disk check (false) not valid`;
  await expect(choose()).rejects.toMatchObject({ status: 500, code: 'internal' });
  await sql`alter table vault_values drop constraint full_disk`;
  await choose();
  const { id, paymentUrl } = await client.order(mug, { type: 'delivery' });
  sandbox.stripe.pay(paymentUrl);
  await client.waitFor(id, { paid: true });
  expect(pdfText(await client.bytes(`/orders/${id}/receipt.pdf`))).toContain(boris.last_name);
  await owner.post(`/orders/${id}/steps`, { step: 'ship', tracking: 'TRACK-5550-1234' });

  const { stderr: log } = await server.stop();
  const dump = execFileSync(join(findPrograms(), 'pg_dump'), [url], { encoding: 'utf8', maxBuffer: 1e8 });
  expect([dump.includes(id), log.includes('full_disk')]).toEqual([true, true]);
  const secrets = [
    ...Object.values(sandbox.people).flatMap(({ id, first_name, last_name }) => [String(id), first_name, last_name]),
    ...[inChat, inApp].flatMap(Object.values),
    ...[inChat.phone.slice(1), inApp.phone.slice(1), 'TRACK-5550-1234', server.joinCode.replace('join-', '')],
    ...[settings.BOT_TOKEN.split(':')[1], settings.STRIPE_SECRET_KEY, settings.STRIPE_WEBHOOK_SECRET],
  ];
  // Anything shorter turns up in random ids by chance.
  const telling = secrets.flatMap(spellings).filter((text) => text.length > 5 || secrets.includes(text));
  expect(telling.filter((text) => dump.includes(text) || log.includes(text))).toEqual([]);
});
