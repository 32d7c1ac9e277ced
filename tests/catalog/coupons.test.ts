import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';

const tenPercent = { discount: { percent: 10 }, startsAt: null, endsAt: null, limit: null, limitPerCustomer: null };

test("a coupon's days are the shop's days, the last one included, also when the clocks change", async () => {
  const { owner } = await startShop({ settings: { timezone: 'Europe/Berlin' } });
  const put = (startsAt, endsAt) => owner.put('/staff/coupons/spring', { ...tenPercent, startsAt, endsAt });
  await put('2090-03-26', '2090-03-26');
  expect((await owner.get('/staff/coupons')).items).toMatchObject([
    {
      ...{ code: 'SPRING', status: 'scheduled', firstDay: '2090-03-26', lastDay: '2090-03-26' },
      ...{ startsAt: Date.parse('2090-03-25T23:00Z'), endsAt: Date.parse('2090-03-26T22:00Z') },
    },
  ]);
  await expect(put('2090-03-26', '2090-03-25')).rejects.toMatchObject({ code: 'coupon_dates' });
  await expect(put('2090-02-30', null)).rejects.toMatchObject({ code: 'invalid_request' });
});

test('a coupon shows its uses, is not overwritten by accident, and can be ended', async () => {
  const { owner, newcomer } = await startShop();
  const put = (fields) => owner.put('/staff/coupons/TEN', { ...tenPercent, ...fields });
  const listed = async () => (await owner.get('/staff/coupons')).items[0];
  await put({ revision: null, limit: 1 });
  await expect(put({ revision: null })).rejects.toMatchObject({ code: 'coupon_exists' });
  const { revision } = await listed();
  const buyer = await newcomer();
  await buyer.patch('/cart', { coupon: 'ten' });
  await buyer.order(await owner.addProduct());
  expect(await listed()).toMatchObject({ uses: 1, status: 'usedUp' });

  await put({ revision, limit: 5 });
  await expect(put({ revision, limit: 9 })).rejects.toMatchObject({ code: 'edited_meanwhile' });
  await owner.post('/staff/coupons/ten/end');
  expect(await listed()).toMatchObject({ limit: 5, status: 'ended' });
  await expect(buyer.patch('/cart', { coupon: 'ten' })).rejects.toMatchObject({ code: 'coupon_expired' });
});
