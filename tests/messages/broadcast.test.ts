import { expect, test } from 'vitest';
import { textsOf } from '../chat/steps.ts';
import { startShop } from '../support/shop.ts';

const english = { language: 'en', text: 'Half price <today>' };
const russian = { language: 'ru', text: 'Сегодня скидка' };

async function broadcast(sender, texts) {
  const { id } = await sender.post('/staff/broadcasts', { texts });
  const progress = async () => (await sender.get('/staff/broadcasts')).items.find((item) => item.id === id);
  return { id, progress, ended: () => expect.poll(progress).toMatchObject({ status: 'done' }) };
}

/** Rows only: people with no chat, whose notices leave the outbox without a call to Telegram. */
const addCrowd = (sql, size) => sql`
  insert into customers (id, language, telegram, name, created_at)
  select md5(n::text), 'en', 'vault:none', 'vault:none', 0 from generate_series(1, ${size}::int) n`;

test('each customer gets their stored language, or the first text, and a preview reaches only its author', async () => {
  const { owner, newcomer } = await startShop();
  const [switched, manager] = [await newcomer(), await newcomer('manager')];
  await switched.patch('/me', { language: 'ru' });
  expect((await manager.get('/staff/audience')).items).toContainEqual({ language: 'en', recipients: 2 });
  const preview = await manager.post('/staff/broadcasts', { texts: [{ ...english, text: 'Draft' }], preview: true });
  await manager.person.sees('Draft');
  expect(await switched.get(`/me/broadcasts/${preview.id}`)).toEqual({ text: null });

  await (await broadcast(manager, [english, russian])).ended();
  await (await broadcast(manager, [{ ...english, text: 'Only English' }])).ended();
  expect(textsOf(switched.person, /./)).toEqual([russian.text, 'Only English']);
  expect(textsOf(owner.person, /Half|Draft/)).toEqual([english.text]);
  expect((await owner.get('/staff/broadcasts')).items).toMatchObject(Array(2).fill({ total: 3, sent: 3 }));
});

test('the button under a broadcast opts out, and the switch opts in again', async () => {
  const { owner, newcomer } = await startShop();
  const reader = await newcomer();
  await broadcast(owner, [english]);
  await reader.person.tap('Stop news');
  const missed = await broadcast(owner, [{ ...english, text: 'Second' }]);
  await missed.ended();
  expect(await missed.progress()).toMatchObject({ total: 1, sent: 1 });
  await reader.put('/me/subscription', { subscribed: true });
  await broadcast(owner, [{ ...english, text: 'Third' }]);
  await reader.person.sees('Third');
  expect(textsOf(reader.person, /Second/)).toEqual([]);
});

test('staff cannot broadcast, bad texts are refused, and a repeated request sends once', async () => {
  const { owner, newcomer } = await startShop();
  await expect(broadcast(await newcomer('staff'), [english])).rejects.toMatchObject({ status: 403 });
  for (const texts of [[], [english, english], [{ ...english, text: ' ' }], [{ ...english, text: 'x'.repeat(3001) }]])
    await expect(broadcast(owner, texts)).rejects.toMatchObject({ status: 400 });
  for (const _ of [1, 2]) await owner.post('/staff/broadcasts', { texts: [english] }, { 'Idempotency-Key': 'once' });
  expect((await owner.get('/staff/broadcasts')).items).toHaveLength(1);
});

test('100,000 recipients put at most 100 rows in the outbox, orders go out meanwhile, and cancel empties it', async () => {
  const { owner, newcomer, sql } = await startShop({ settings: { cash: true } });
  const buyer = await newcomer();
  await addCrowd(sql, 100_000);
  const { id, progress } = await broadcast(owner, [english]);
  const waiting = async () => (await sql`select 1 from notices where bulk`).length;
  const seen = [];
  await expect.poll(async () => seen.push(await waiting()) && (await progress()).sent).toBeGreaterThan(150);
  expect(Math.max(...seen)).toBeLessThanOrEqual(100);
  await buyer.order(await owner.addProduct(), { method: 'cash' });
  await buyer.person.sees('is confirmed');
  await owner.post(`/staff/broadcasts/${id}/cancel`);
  expect(await waiting()).toBe(0);
  expect(await progress()).toMatchObject({ status: 'cancelled', total: 100_002 });
});
