import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { pdfText } from '../support/pdf.ts';
import { mugShop } from './support.ts';

const town = { id: 'town', name: 'Town', fee: 644, minimum: 0, freeFrom: null };
const square = (side) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><circle r="40"/></svg>`;
const logoWidths = (input) =>
  [...execFileSync('pdfimages', ['-list', '-'], { input, encoding: 'utf8' }).matchAll(/ image +(\d+)/g)].map(
    ([, width]) => +width,
  );

test('a receipt keeps the logo that it was issued with, and a packing slip has the logo of today', async () => {
  const { alice, owner, bought } = await mugShop();
  const receiptOf = ({ id }) => alice.bytes(`/orders/${id}/receipt.pdf`);
  async function setLogo(side) {
    const { id } = await owner.post('/staff/uploads/picture', Buffer.from(square(side)), {
      'Content-Type': 'application/octet-stream',
    });
    await owner.patch('/staff/settings', { logo: id });
  }
  const without = await bought();
  await setLogo(100);
  const first = await bought();
  await setLogo(200);
  expect([logoWidths(await receiptOf(without)), logoWidths(await receiptOf(first))]).toEqual([[], [100]]);
  expect(logoWidths(await owner.bytes(`/staff/orders/${first.id}/packing-slip.pdf`))).toEqual([200]);
});

test('a logo that was never uploaded is refused', async () => {
  const { owner } = await mugShop();
  await expect(owner.patch('/staff/settings', { logo: 'a'.repeat(32) })).rejects.toMatchObject({
    code: 'picture_unreadable',
  });
});

test('a packing slip has the address and what is left to pack, and no price', async () => {
  const { alice, owner, bought } = await mugShop({ settings: { zones: [town], paper: 'Letter' } });
  await alice.patch('/cart', {
    fulfilment: 'delivery',
    address: '5 Elm Road',
    phone: '+1 555 010 0100',
    note: 'Ring twice',
  });
  const { id } = await bought({ type: 'delivery', quantity: 3 });
  await owner.post(`/staff/orders/${id}/refunds`, { what: { lines: [{ index: 0, quantity: 1 }] }, restock: true });
  const input = await owner.bytes(`/staff/orders/${id}/packing-slip.pdf`);
  expect(pdfText(input)).toMatch(/Packing slip.*#1.*Delivery.*5 Elm Road.*555.*Mug.* 2 ☐ Note Ring twice/);
  expect(pdfText(input)).not.toContain('$');
  expect(execFileSync('pdfinfo', ['-'], { input }).toString()).toContain('(letter)');
});

test('the card of an order to ship sends its packing slip to the chat', async () => {
  const { alice, people, bought, telegram } = await mugShop({ settings: { zones: [town] } });
  await alice.patch('/cart', { fulfilment: 'delivery', address: '5 Elm Road', phone: '+1 555 010 0100' });
  await bought({ type: 'delivery' });
  await people.owner.tap('Packing slip');
  const { document } = await people.owner.sees('packing-slip-1.pdf');
  expect(pdfText(telegram.file(document.file_id).bytes)).toContain('5 Elm Road');
});

test("the owner's rewording reaches a receipt", async () => {
  const { alice, owner, bought } = await mugShop();
  const { id } = await bought();
  await owner.put('/staff/wording', { language: 'en', key: 'pdf:kind.receipt', text: 'Tax invoice' });
  expect(pdfText(await alice.bytes(`/orders/${id}/receipt.pdf`))).toContain('Tax invoice');
});
