import { formatsOf, reportKinds } from '@tillroll/shared';
import { expect, test } from 'vitest';
import { peopleShop } from './support.ts';

test("an erasure changes no report, and withdraws a stored ZIP of the person's documents", async () => {
  const { owner, alice, bought, refund, documents, quiet, sql } = await peopleShop();
  await alice.patch('/cart', { company: 'Quince Ltd', note: 'Ring twice' });
  const { id: order } = await bought({ quantity: 2 });
  await owner.post(`/orders/${order}/steps`, { step: 'done' });
  await refund(order, { amount: 300 }, { reason: 'Chipped' });
  await expect.poll(() => documents(order)).toHaveLength(2);
  await quiet();

  const statusOf = async (id) => (await owner.get(`/staff/reports/${id}`)).status;
  async function make(kind, format) {
    const { id } = await owner.post('/staff/reports', { kind, format });
    await expect.poll(() => statusOf(id)).toBe('ready');
    return id;
  }
  async function readBooks() {
    const books = {};
    for (const kind of reportKinds.filter((kind) => formatsOf(kind).includes('csv')))
      books[kind] = Buffer.from(await owner.bytes(`/staff/reports/${await make(kind, 'csv')}/file`)).toString();
    return books;
  }
  const before = await readBooks();
  expect(before.sales).toContain('17.00');
  const zip = await make('documents', 'zip');

  expect(await alice.post('/me/erasure')).toMatchObject({ status: 'erased' });
  expect([await statusOf(zip), await sql`select 1 from report_parts where id = ${zip}`]).toEqual(['failed', []]);
  expect(await readBooks()).toEqual(before);
}, 120_000);
