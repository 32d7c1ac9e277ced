import { expect } from 'vitest';
import { startShop } from '../support/shop.ts';

const goods = [
  { title: 'Bread', price: 349, percent: 7 },
  { title: '=SUM(A1:A9)', price: 1299, percent: 19 },
  { title: 'Lamp', price: 2450, percent: 19 },
];
const deliveryFee = 490;
const starsPrice = 50;

/** Noon in Berlin is 11:00 UTC until its clocks go forward, early on 30 March 2031. */
const inBerlin = (day, hour) => Date.UTC(2031, 2, day, hour - (day > 30 || (day === 30 && hour > 2) ? 2 : 1), 30);

const written = (day) => new Date(Date.UTC(2031, 2, day)).toISOString().slice(0, 10);

/** One product's line, by the rules in the manual and with none of the shop's code. The fee is taxed at 19%. */
function bill({ price, percent }, { quantity, coupon, delivered, taxIncluded }) {
  const gross = price * quantity;
  const discount = coupon ? Math.round(gross / 10) : 0;
  const delivery = delivered ? deliveryFee : 0;
  const amounts = { 7: 0, 19: delivery };
  amounts[percent] += gross - discount;
  const rates = Object.entries(amounts).map(([rate, amount]) => {
    const tax = Math.round((amount * Number(rate)) / (taxIncluded ? 100 + Number(rate) : 100));
    return { rate: Number(rate), tax, net: taxIncluded ? amount - tax : amount };
  });
  const tax = rates[0].tax + rates[1].tax;
  const taxAdded = taxIncluded ? 0 : tax;
  return { gross, discount, delivery, taxAdded, tax, rates, total: gross - discount + delivery + taxAdded };
}

/** What giving back `amount` of a sale at one rate does, or the whole of any sale. */
function credit(sale, amount) {
  const share = (whole) => Math.round((whole * amount) / sale.total);
  const rates = sale.rates.map(({ rate, net, tax }) => ({
    rate,
    tax: -share(tax),
    net: share(tax) - share(net + tax),
  }));
  return {
    ...sale,
    sold: false,
    gross: 0,
    discount: 0,
    delivery: 0,
    taxAdded: 0,
    rates,
    tax: -share(sale.tax),
    total: -amount,
  };
}

/**
 * Trades through the API from 28 February to 1 April 2031 in Berlin, at half past midnight and half past eleven at
 * night, with tax included until the 15th and added after. `books` has a line for each document that should exist.
 */
export async function tradeForAMonth() {
  const zones = [{ id: 'town', name: 'Town', fee: deliveryFee, minimum: 0, freeFrom: null }];
  const settings = { timezone: 'Europe/Berlin', cash: true, zones, deliveryTaxRate: 190_000, name: 'Kiosk' };
  const world = await startShop({ currency: 'EUR', settings, floodControl: false });
  const { stripe, people, shop } = world;
  let { owner } = world;
  const variants = [];
  for (const { title, price, percent } of goods)
    variants.push(await owner.addProduct({ title, price, taxRate: percent * 10_000 }));
  const guide = await owner.addProduct({
    title: 'Guide',
    digital: { type: 'link', stars: starsPrice, url: 'https://example.com/guide' },
  });
  const open = { startsAt: null, endsAt: null, limit: null, limitPerCustomer: null };
  await owner.put('/staff/coupons/TEN', { discount: { percent: 10 }, ...open });
  people.alice.allowWriting();

  const books = [];
  const issued = async () => (await world.sql`select count(*)::int from documents`)[0].count;
  async function note(day, line) {
    books.push({ ...line, day: written(day) });
    await expect.poll(issued, { timeout: 30_000 }).toBe(books.length);
  }

  async function sell(buyer, day) {
    const [good, method] = [day % 3, day % 4 === 1 ? 'cash' : 'stripe'];
    const terms = { quantity: 1 + (day % 4), coupon: day % 5 < 2, delivered: day % 7 === 3, taxIncluded: day < 15 };
    const type = terms.delivered ? 'delivery' : 'pickup';
    const address = { zone: 'town', address: 'Lindenweg 1', phone: '+4930123456' };
    await buyer.put(`/cart/items/${variants[good]}`, { quantity: 1 });
    await buyer.patch('/cart', { fulfilment: type, ...address, coupon: terms.coupon ? 'TEN' : null });
    const { id, paymentUrl } = await buyer.order(variants[good], { quantity: terms.quantity, method, type });
    if (method === 'cash') await owner.post(`/staff/orders/${id}/charges`, { method });
    else stripe.pay(paymentUrl);
    const sale = {
      ...bill(goods[good], terms),
      ...terms,
      id,
      method,
      currency: 'EUR',
      title: goods[good].title,
      sold: true,
    };
    await note(day, sale);
    await buyer.waitFor(id, { paid: true });
    await owner.post(`/orders/${id}/steps`, { step: 'accept' });
    return sale;
  }

  async function sellForStars(buyer, day) {
    const { id, paymentUrl } = await buyer.order(guide, { method: 'stars' });
    await buyer.person.payInvoice(paymentUrl);
    const sale = {
      id,
      method: 'stars',
      currency: 'XTR',
      sold: true,
      gross: starsPrice,
      total: starsPrice,
      tax: 0,
      rates: [],
    };
    await note(day, sale);
    return sale;
  }

  async function refund(day, sale, amount = sale.total) {
    await owner.post(`/staff/orders/${sale.id}/refunds`, { what: amount === sale.total ? { all: true } : { amount } });
    await note(day, credit(sale, amount));
  }

  const [sales, stars] = [{}, {}];
  for (let day = 0; day <= 32; day++) {
    await world.skip(inBerlin(day, day % 2 ? 23 : 0) - world.now());
    // Tokens last a day.
    owner = await world.as(people.owner);
    const buyer = await world.as(people.alice);
    if (day === 15) await owner.patch('/staff/settings', { taxIncluded: false });
    sales[day] = await sell(buyer, day);
    if (day % 10 === 2) stars[day] = await sellForStars(buyer, day);
    // February's sale is refunded in March, and one of March's in April.
    const whole = { 2: 0, 11: 10, 18: 16, 26: 25, 32: 31 }[day];
    if (whole !== undefined) await refund(day, sales[whole]);
    if (day === 8 || day === 23) await refund(day, sales[day - 2], 200);
    if (day === 13) await refund(day, stars[12]);
    if (day === 20) {
      stripe.failRefund(stripe.ledger().refunds.at(-1).id);
      await note(day, { ...sales[16], sold: false, gross: 0, discount: 0, delivery: 0, taxAdded: 0 });
    }
  }
  await shop.runtime.settle();
  return { ...world, owner, books };
}
