import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays, dayOf } from '@tillroll/shared';
import { expect, test } from 'vitest';
import { readEnvironment } from '../../cli/src/environment.ts';
import { listen } from '../../cli/src/listen.ts';
import { serve } from '../../cli/src/serve.ts';
import { languages, texts } from '../../locales/index.ts';
import { buttonsOf } from '../chat/steps.ts';
import { mugShop } from '../money/support.ts';
import { signIn } from '../support/client.ts';
import { hours } from '../support/durations.ts';
import { pdfText } from '../support/pdf.ts';
import { freeAddress, scratchFolder, startServer, takeOwnership, tillroll } from '../support/process.ts';
import { createWorld, startShop } from '../support/shop.ts';
import { csvTables, made, unzipped } from './support.ts';

const patiently = { timeout: 60_000, interval: 200 };

const filesOf = (person) => person.messages().flatMap(({ document }) => document?.file_name ?? []);

/** Runs `work` while no sales report can be read. */
const whileBlocked = (sql, work) =>
  sql.begin(async (held) => {
    await held`lock table tax_sums`;
    return work();
  });

test('a report is asked for in the chat and comes there', async () => {
  const { people, bought, quiet, now } = await mugShop();
  await bought();
  await quiet();
  const { owner } = people;
  owner.say('/reports');
  for (const label of ['Sales', 'Today', 'XLSX']) await owner.tap(label);
  await owner.sees(/\.xlsx$/);
  expect(filesOf(owner)).toEqual([`sales-${dayOf(now(), 'UTC')}.xlsx`]);
});

test('the chat shows progress, cancels a report, and switches a schedule on and off', async () => {
  const { people, owner: api, sql, shop } = await startShop({ floodControl: false });
  const { owner } = people;
  await whileBlocked(sql, async () => {
    owner.say('/reports');
    for (const label of ['Sales', 'Last month', 'PDF']) await owner.tap(label);
    await owner.sees('Making it: 0%');
    await owner.tap('Cancel');
    await owner.sees('The report was cancelled.');
  });
  await shop.runtime.settle();
  expect((await api.get('/staff/reports')).items).toEqual([]);

  owner.say('/reports');
  for (const label of ['Ledger', 'Send it regularly', '⬜ Every month']) await owner.tap(label);
  expect((await api.get('/staff/report-schedules')).items).toEqual([{ kind: 'ledger', every: 'month', format: 'pdf' }]);
  await owner.tap('✅ Every month');
  expect((await api.get('/staff/report-schedules')).items).toEqual([]);
});

test('staff close today and yesterday, and have no other report', async () => {
  const { newcomer, now, owner } = await startShop();
  const staff = await newcomer('staff');
  const today = dayOf(now(), 'UTC');
  const own = await made(staff, { kind: 'close', format: 'csv', to: addDays(today, -1) });
  expect(own.status).toBe('ready');
  for (const asked of [
    { kind: 'sales' },
    { kind: 'documents' },
    { kind: 'close', from: addDays(today, -2), to: today },
  ])
    await expect(staff.post('/staff/reports', asked)).rejects.toMatchObject({ status: 403 });
  await expect(staff.get(`/staff/day-close?day=${addDays(today, -2)}`)).rejects.toMatchObject({ status: 403 });
  for (const request of [() => owner.get(`${own.path}/file`), () => owner.delete(own.path)])
    await expect(request()).rejects.toMatchObject({ status: 404 });

  staff.person.say('/reports');
  const menu = await staff.person.sees('Which report?');
  expect(buttonsOf(menu)).toEqual(['Day close']);
  expect(await staff.person.sendCallback(menu, 'report:sales:today:pdf')).toMatchObject({ alert: true });
});

test('a bad request is refused, and a period of too many documents fails with the limit', async () => {
  const { owner, sql, now } = await startShop();
  const refused = (asked) => owner.post('/staff/reports', asked).catch(({ status, code }) => [status, code]);
  expect(await refused({ kind: 'sales', from: '2027-02-02', to: '2027-02-01' })).toEqual([400, 'report_period']);
  expect(await refused({ kind: 'sales', from: '2027-02-30' })).toEqual([400, 'invalid_request']);
  expect(await refused({ kind: 'sales', format: 'zip' })).toEqual([400, 'report_format']);
  await sql`insert into sales_sums values (${dayOf(now(), 'UTC')}, 'R', 'USD', 'cash', 5001, 5001, 0, 0, 0, 0, 0, 0, 0)`;
  expect((await made(owner, { kind: 'documents' })).problem.title).toMatch(/5001 documents.*limit is 5000/);
});

test('a cancelled report leaves no file and sends nothing, and only three are made at once', async () => {
  const { owner, sql, shop, people } = await startShop();
  const start = () => owner.post('/staff/reports', { kind: 'sales', format: 'csv', toChat: true });
  await whileBlocked(sql, async () => {
    const started = [await start(), await start(), await start()];
    await expect(start()).rejects.toMatchObject({ code: 'report_busy' });
    for (const { id } of started) await owner.delete(`/staff/reports/${id}`);
  });
  await shop.runtime.settle();
  expect(await sql`select id from report_parts union all select id from reports`).toEqual([]);
  const ends = await sql`select state ->> 'outcome' as outcome from sessions where id like 'report:%' order by 1`;
  expect(ends.map(({ outcome }) => outcome)).toEqual(['discarded', 'discarded', 'discarded', 'refused']);
  expect(filesOf(people.owner)).toEqual([]);
});

test('a file is fetched by a signed link, and is gone after a week', async () => {
  const { owner, skip, sql } = await startShop();
  const { path, bytes } = await made(owner, { kind: 'sales', format: 'csv' });
  const { url } = await owner.post('/links', { path: `/api${path}/file` });
  expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(bytes);
  await skip(hours(7 * 24 - 1));
  expect(await sql`select id from report_parts`).toHaveLength(1);
  await skip(hours(2));
  expect(await sql`select id from report_parts union all select id from reports`).toEqual([]);
});

test("a schedule sends each of the shop's periods once, also those missed, until its reader loses the right", async () => {
  const world = await startShop({ settings: { timezone: 'Europe/Berlin' }, floodControl: false });
  const moveTo = (time) => world.skip(Date.parse(time) - world.now());
  await moveTo('2031-03-29T12:00+01:00');
  const accountant = await world.newcomer('accountant');
  const [{ id }] = await world.sql`select id from customers where role = 'accountant'`;
  const setRole = async (role) => (await world.as(world.people.owner)).put(`/staff/people/${id}/role`, { role });
  for (const every of ['day', 'day', 'week', 'month'])
    await accountant.put('/staff/report-schedules', { kind: 'sales', every, format: 'csv' });
  const expectSent = async (...periods) => {
    expect(await world.sql`select 1 from reports`).toHaveLength(periods.length);
    await expect
      .poll(() => filesOf(accountant.person).sort(), patiently)
      .toEqual(periods.map((days) => `sales-${days}.csv`).sort());
  };

  await moveTo('2031-03-29T23:58+01:00');
  await expectSent();
  await moveTo('2031-03-30T00:06+01:00');
  await expectSent('2031-03-29');
  await moveTo('2031-04-01T00:06+02:00');
  const all = ['2031-03-29', '2031-03-30', '2031-03-31', '2031-03-24_2031-03-30', '2031-03-01_2031-03-31'];
  await expectSent(...all);
  await setRole('staff');
  await moveTo('2031-04-03T12:00+02:00');
  await expectSent(...all);
});

test('an erasure takes the ZIPs that name the buyer, and changes no other report', async () => {
  const { owner, alice, bought, quiet, now, sql } = await mugShop();
  const { id } = await bought();
  for (const step of ['ready', 'done']) await owner.post(`/orders/${id}/steps`, { step });
  await quiet();
  const name = alice.person.first_name;
  const zip = await made(owner, { kind: 'documents' });
  expect(pdfText(unzipped(zip.bytes)['R-000001.pdf'])).toContain(name);
  const unrelated = await made(owner, { kind: 'documents', to: addDays(dayOf(now(), 'UTC'), -2) });
  const others = async () => {
    const tables = [];
    for (const kind of ['sales', 'close']) tables.push((await made(owner, { kind, format: 'csv' })).bytes.toString());
    return [
      ...tables,
      csvTables((await made(owner, { kind: 'ledger', format: 'csv' })).bytes)['Receipts and credit notes'][1].slice(
        0,
        9,
      ),
    ];
  };
  const before = await others();

  expect(await alice.post('/me/erasure')).toMatchObject({ status: 'erased' });
  expect(await owner.get(zip.path)).toMatchObject({ status: 'failed', problem: { code: 'report_withdrawn' } });
  expect(await sql`select 1 from report_parts where id = ${zip.id}`).toEqual([]);
  expect((await owner.get(unrelated.path)).status).toBe('ready');
  expect(await others()).toEqual(before);
  expect(pdfText(unzipped((await made(owner, { kind: 'documents' })).bytes)['R-000001.pdf'])).not.toContain(name);
});

test('every report is printed in every language', { timeout: 300_000 }, async () => {
  const { owner, bought, quiet } = await mugShop();
  await bought();
  await quiet();
  for (const language of languages) {
    for (const kind of ['sales', 'ledger', 'close', 'stock']) {
      const printed = pdfText((await made(owner, { kind, language })).bytes);
      expect(printed, `${kind} in ${language}`).toMatch(/[1۱١4۴٤][0۰٠][.,٫][0۰٠]{2}/);
      expect(printed).not.toMatch(/{{|\b(kind|notes|method)\.[a-z]/);
      const title = texts[language].reports?.kind[kind] ?? '';
      if (!/\p{Script=Arabic}/u.test(title)) expect(printed).toContain(title);
    }
  }
});

test('a report whose server is killed is finished after a restart', { timeout: 180_000 }, async () => {
  const { sql, sandbox, polling } = await createWorld();
  const settings = { ...polling, PORT: (await freeAddress()).PORT };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, sandbox);
  const { id } = await whileBlocked(sql, async () => {
    const report = await owner.post('/staff/reports', { kind: 'sales', format: 'csv' });
    await server.stop('SIGKILL');
    return report;
  });
  await startServer(settings);
  await expect
    .poll(() => owner.get(`/staff/reports/${id}`), patiently)
    .toMatchObject({ status: 'ready', progress: 100 });
});

test('a server that stops gives its report up, and the next one makes it', { timeout: 180_000 }, async () => {
  const { sql, sandbox, polling } = await createWorld();
  const settings = { ...polling, PORT: (await freeAddress()).PORT };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, sandbox);
  const { id, stopped } = await whileBlocked(sql, async () => {
    const report = await owner.post('/staff/reports', { kind: 'sales', format: 'pdf' });
    const stopped = server.stop();
    const failures = () =>
      sql`select entry -> 'event' ->> 'reason' as reason from journal where session like 'report:%'`;
    await expect.poll(failures, patiently).toContainEqual({ reason: 'The server is stopping' });
    return { ...report, stopped };
  });
  expect(await stopped).toMatchObject({ code: 0 });
  await startServer(settings);
  await expect.poll(() => owner.get(`/staff/reports/${id}`), patiently).toMatchObject({ status: 'ready' });
});

test('two servers that wake at the same midnight send each period once', async () => {
  const { people, sql, env, origin, now, shop, skip } = await startShop({ floodControl: false });
  const environment = readEnvironment({ ...env, PUBLIC_URL: origin });
  const listener = await listen({ host: '127.0.0.1', port: 0 });
  await using other = await serve({ environment, now, log: shop.log }, listener);
  await skip(Date.parse('2031-03-01T12:00Z') - now());
  await (await signIn(listener.origin, people.owner)).put('/staff/report-schedules', {
    kind: 'sales',
    every: 'day',
    format: 'csv',
  });
  await other.shop.runtime.settle();
  for (const days of [1, 2, 1]) {
    const moved = now() + hours(24 * days);
    const racing = async () => {
      while (now() < moved) await other.shop.runtime.settle();
      await other.shop.runtime.settle();
    };
    await Promise.all([skip(hours(24 * days)), racing()]);
  }
  await expect
    .poll(() => filesOf(people.owner).sort(), patiently)
    .toEqual([1, 2, 3, 4].map((day) => `sales-2031-03-0${day}.csv`));
  expect(await sql`select 1 from reports`).toHaveLength(4);
});

test("the command writes the format that the file's ending names, and keeps no copy", {
  timeout: 180_000,
}, async () => {
  const { env, bought, quiet, sql } = await mugShop();
  await bought();
  await quiet();
  const folder = scratchFolder();
  const report = (name, ...more) => tillroll(env, 'report', 'sales', '--out', join(folder, name), '--json', ...more);
  const written = await report('sales.PDF', '--from', '2020-01-01', '--to', '2099-12-31', '--lang', 'ru');
  expect(JSON.parse(written.stdout)).toMatchObject({
    kind: 'sales',
    format: 'pdf',
    language: 'ru',
    from: '2020-01-01',
  });
  expect(pdfText(readFileSync(join(folder, 'sales.PDF')))).toMatch(/Выручка.*10,00/);
  expect(await sql`select 1 from reports`).toEqual([]);
  expect(await report('sales.txt')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('.pdf or .xlsx or .csv'),
  });
  expect(await report('sales.csv', '--from', 'March')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('--from must be a day'),
  });
});
