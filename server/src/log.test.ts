import { sql as fragment } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTestDatabase } from '../../tests/support/database.ts';
import { createLog } from './log.ts';

function setUp() {
  const lines = [];
  return { lines, log: createLog({ write: (line) => lines.push(JSON.parse(line)) }) };
}

test('a failed query is logged with its cause, and none of its values', async () => {
  const { db, sql } = await createTestDatabase();
  const { log, lines } = setUp();
  await sql`create table people as select 'Alice' as name`;
  await sql`create unique index on people (name)`;
  for (const fail of [
    () => db.execute(fragment`insert into people values (${'Alice'})`),
    () => db.execute(fragment`select ${'Alice "A"\n    at home'}::text::int`),
    () => sql`insert into people values (${'Alice'})`,
    () => JSON.parse('Alice'),
  ])
    await Promise.try(fail).catch((err) => log.error({ err }, 'It failed'));
  expect(lines.map(({ err }) => err.code ?? err.type)).toEqual(['23505', '22P02', '23505', 'SyntaxError']);
  expect(JSON.stringify(lines)).not.toMatch(/Alice|home/);
});

test.for([
  [
    'https://api.telegram.org/bot123456:AAH-hidden_0123456789abcdef/getMe',
    'https://api.telegram.org/bot[bot token]/getMe',
  ],
  [
    'https://shop.example/api/orders/1/receipt.pdf?signature=hidden',
    'https://shop.example/api/orders/1/receipt.pdf?[query]',
  ],
  ['postgres://shop:hidden@db/shop', 'postgres://[login]@db/shop'],
  ['Bearer hidden', 'Bearer [token]'],
  ['sk_live_hidden and whsec_hidden', '[Stripe key] and [Stripe key]'],
])('%s loses its secret in a field, an error and a message', ([text, safe]) => {
  const { log, lines } = setUp();
  log.warn({ url: text, err: new Error(text) }, text);
  expect(lines).toMatchObject([{ url: safe, err: { message: safe }, msg: safe }]);
  expect(JSON.stringify(lines)).not.toContain('hidden');
});

test('a failure that repeats is written three times a minute and then counted, and hides no other', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { log, lines } = setUp();
  const fail = (reason) => log.error({ err: new Error(reason) }, 'It failed');
  for (let times = 0; times < 50; times++) fail('again');
  fail('other');
  vi.advanceTimersByTime(60_000);
  fail('again');
  expect(lines.map(({ err, leftOut = 0 }) => `${err.message} ${leftOut}`)).toEqual([
    ...Array(3).fill('again 0'),
    'other 0',
    'again 47',
  ]);
});
