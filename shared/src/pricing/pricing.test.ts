import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Priced, price, priceRefund } from './index.ts';

const line = (unitPrice, quantity = 1, taxRate = 0) => ({ unitPrice, quantity, taxRate });
const add = (items, field) => items.reduce((total, item) => total + item[field], 0);
const partsOf = ({ lines, delivery }) => (delivery ? [...lines, delivery] : lines);
const seeded = { seed: 7, numRuns: 400 };

// Tiny amounts make rounding matter; huge ones make products pass 2^53.
const money = fc.oneof(fc.nat(5), fc.nat(10_000), fc.integer({ min: 0, max: 10 ** 13 }));
const taxRate = fc.constantFrom(0, 55_000, 107_500, 200_000, 1_500_000);
const baskets = fc.record({
  lines: fc.array(fc.record({ unitPrice: money, quantity: fc.integer({ min: 1, max: 7 }), taxRate }), { maxLength: 6 }),
  taxIncluded: fc.boolean(),
  coupon: fc.oneof(fc.constant(undefined), fc.record({ percent: fc.nat(100) }), fc.record({ amount: money })),
  delivery: fc.option(fc.record({ fee: money, freeFrom: fc.option(money), taxRate }), { nil: undefined }),
});

describe('price', () => {
  test('24.99 with 10.75% added and untaxed delivery of 6.44 has tax 2.69 and total 34.12', () => {
    const delivery = { fee: 644, freeFrom: null, taxRate: 0 };
    expect(price({ lines: [line(2499, 1, 107_500)], taxIncluded: false, delivery })).toMatchObject({
      tax: 269,
      total: 3412,
      delivery: { fee: 644, tax: 0, total: 644 },
      taxes: [
        { rate: 0, net: 644, tax: 0 },
        { rate: 107_500, net: 2499, tax: 269 },
      ],
    });
  });

  test('50 including 10% tax with a coupon of 10 costs 40', () => {
    const priced = price({ lines: [line(5000, 1, 100_000)], taxIncluded: true, coupon: { amount: 1000 } });
    expect(priced).toMatchObject({ total: 4000, taxes: [{ rate: 100_000, net: 3636, tax: 364 }] });
  });

  test('500 yen stays whole yen under a coupon and tax', () => {
    const priced = price({ lines: [line(500, 1, 80_000)], taxIncluded: false, coupon: { percent: 12.5 } });
    expect(priced).toMatchObject({ discount: 63, tax: 35, total: 472 });
  });

  test('a coupon may leave 0.20 or nothing, but never pays for delivery', () => {
    const basket = { lines: [line(1000)], taxIncluded: true };
    const delivery = { fee: 300, freeFrom: null, taxRate: 0 };
    expect(price({ ...basket, coupon: { amount: 980 } }).total).toBe(20);
    expect(price({ ...basket, coupon: { percent: 100 } }).total).toBe(0);
    expect(price({ ...basket, coupon: { amount: 5000 }, delivery })).toMatchObject({ discount: 1000, total: 300 });
  });

  test('tax is rounded once per rate, half up', () => {
    const priced = price({ lines: Array(3).fill(line(5, 1, 100_000)), taxIncluded: false });
    expect(priced.lines.map(({ tax }) => tax)).toEqual([1, 1, 0]);
  });

  test('the odd unit of a discount goes to the largest remainder', () => {
    const priced = price({ lines: [line(400), line(100), line(200)], taxIncluded: true, coupon: { amount: 100 } });
    expect(priced.lines.map(({ discount }) => discount)).toEqual([57, 14, 29]);
  });

  test('free delivery is judged on the goods after discount', () => {
    const basket = { lines: [line(2000)], taxIncluded: true, delivery: { fee: 300, freeFrom: 2000, taxRate: 0 } };
    expect(price(basket).delivery.fee).toBe(0);
    expect(price({ ...basket, coupon: { amount: 1 } }).delivery.fee).toBe(300);
  });

  test('a line keeps its other fields, and later edits to it do not reach the result', () => {
    const tea = { ...line(300), title: 'Tea', amount: 'large' };
    const priced = price({ lines: [tea], taxIncluded: true });
    Object.assign(tea, { title: 'Coffee', unitPrice: 900 });
    expect(priced.lines).toEqual([
      { ...line(300), title: 'Tea', amount: 'large', subtotal: 300, discount: 0, tax: 0, total: 300 },
    ]);
  });

  test.each([
    ['unitPrice', { lines: [line(24.99)] }],
    ['quantity', { lines: [line(100, -1)] }],
    ['taxRate', { lines: [line(100, 1, 0.2)] }],
    ['subtotal', { lines: [line(2 ** 52, 2)] }],
    ['total', { lines: [line(2 ** 52, 1, 1_000_000)] }],
    ['coupon.percent', { lines: [], coupon: { percent: 101 } }],
    ['coupon.amount', { lines: [], coupon: { amount: -1 } }],
  ])('a bad %s is refused by name', (name, basket) => {
    expect(() => price({ taxIncluded: false, ...basket })).toThrow(new RegExp(`^${name} must be`));
  });

  test('for any basket the parts add up and each tax is the nearest whole amount', async () => {
    const property = fc.property(baskets, (basket) => {
      const priced = Priced.parse(price(basket));
      const addedTax = basket.taxIncluded ? 0 : priced.tax;
      expect(priced.total).toBe(priced.subtotal - priced.discount + (priced.delivery?.fee ?? 0) + addedTax);
      expect(add(priced.lines, 'discount')).toBe(priced.discount);
      expect(add(partsOf(priced), 'total')).toBe(priced.total);
      expect(add(partsOf(priced), 'tax')).toBe(priced.tax);
      expect(add(priced.taxes, 'net') + add(priced.taxes, 'tax')).toBe(priced.total);
      for (const { rate, net, tax } of priced.taxes) {
        const divisor = BigInt(1e6 + (basket.taxIncluded ? rate : 0));
        const twiceError = 2n * (BigInt(tax) * 1_000_000n - BigInt(net) * BigInt(rate));
        expect(twiceError > -divisor && twiceError <= divisor).toBe(true);
      }
    });
    await fc.assert(property, seeded);
  });
});

describe('priceRefund', () => {
  const order = price({
    lines: [line(1000, 3, 200_000), line(500)],
    taxIncluded: true,
    delivery: { fee: 500, freeFrom: null, taxRate: 0 },
  });
  const units = (index, quantity) => ({ lines: [{ index, quantity }] });

  test('one unit and the delivery come back with their tax', () => {
    expect(priceRefund(order, [], { ...units(0, 1), delivery: true })).toEqual({
      lines: [{ index: 0, quantity: 1, total: 1000, tax: 167 }],
      delivery: { total: 500, tax: 0 },
      taxes: [
        { rate: 0, net: 500, tax: 0 },
        { rate: 200_000, net: 833, tax: 167 },
      ],
      tax: 167,
      total: 1500,
    });
  });

  test('an amount is spread over what remains, with no units', () => {
    const first = priceRefund(order, [], units(1, 1));
    expect(priceRefund(order, [first], { amount: 700 })).toMatchObject({
      lines: [{ index: 0, quantity: 0, total: 600, tax: 100 }],
      delivery: { total: 100, tax: 0 },
      total: 700,
    });
  });

  test('a small amount over many lines still returns its tax', () => {
    const many = price({ lines: Array(120).fill(line(600, 1, 200_000)), taxIncluded: true });
    expect(priceRefund(many, [], { amount: 120 }).tax).toBe(20);
  });

  test('units refunded after an amount return only what is left of them', () => {
    const half = priceRefund(order, [], { amount: 2000 });
    expect(priceRefund(order, [half], units(0, 3))).toMatchObject({ total: 1500, tax: 250 });
  });

  test.each([
    [{ amount: 4001 }, 'refund_too_large'],
    [units(0, 4), 'refund_too_large'],
    [units(2, 1), 'refund_too_large'],
    [{ lines: [...units(0, 2).lines, ...units(0, 2).lines] }, 'refund_too_large'],
    [{ amount: 0 }, 'refund_empty'],
    [{ lines: [] }, 'refund_empty'],
  ])('%j is refused as %s', (request, code) => {
    expect(priceRefund(order, [], request)).toBe(code);
  });

  test('a negative or fractional request is an error', () => {
    expect(() => priceRefund(order, [], { amount: 0.5 })).toThrow('amount must be');
    expect(() => priceRefund(order, [], units(0, -1))).toThrow('quantity must be');
  });

  test('any refunds, some failing later, stay within the payment, and the rest clears it exactly', async () => {
    const someUnits = fc.array(fc.record({ index: fc.nat(2), quantity: fc.nat(3) }), { maxLength: 2 });
    const step = fc.oneof(
      fc.record({ lines: someUnits, delivery: fc.boolean() }),
      fc.record({ amount: money }),
      fc.record({ fail: fc.nat(2) }),
      fc.constant({ all: true }),
    );
    const property = fc.property(baskets, fc.array(step, { maxLength: 12, size: 'max' }), (basket, steps) => {
      const priced = price(basket);
      const refunds = [];
      const refundedAt = (rate) => {
        const rows = refunds.flatMap(({ taxes }) => taxes).filter((row) => row.rate === rate);
        return { rate, net: add(rows, 'net'), tax: add(rows, 'tax') };
      };
      for (const request of [...steps, { all: true }]) {
        if ('fail' in request) {
          refunds.splice(request.fail, 1);
          continue;
        }
        const refund = priceRefund(priced, refunds, request);
        if (typeof refund === 'string') continue;
        refunds.push(refund);
        expect(refund.total).toBe(request.amount ?? add(partsOf(refund), 'total'));
        expect(partsOf(refund).every(({ total, tax }) => tax >= 0 && tax <= total)).toBe(true);
        for (const { rate, net, tax } of priced.taxes) {
          expect(refundedAt(rate).net).toBeLessThanOrEqual(net);
          expect(refundedAt(rate).tax).toBeLessThanOrEqual(tax);
        }
      }
      expect([add(refunds, 'total'), add(refunds, 'tax')]).toEqual([priced.total, priced.tax]);
      expect(priced.taxes.map(({ rate }) => refundedAt(rate))).toEqual(priced.taxes);
      expect(priceRefund(priced, refunds, { all: true })).toBe('refund_empty');
    });
    await fc.assert(property, seeded);
  });
});
