import type { Diary } from '../diary.ts';
import type { Goods } from '../furnish.ts';
import type { Books } from './books.ts';
import { compare, total } from './compare.ts';

const paidOrders = ({ orders }: Books) => orders.filter(({ paidAt }) => paidAt !== null);

export function judgeStock(books: Books, { physical, digital }: Goods, { restocked }: Diary) {
  const out = paidOrders(books).flatMap(({ id, priced, units }) =>
    priced.lines.map(({ variant, quantity }, line) => ({
      variant,
      amount: restocked.has(id) ? (units[line] ?? 0) : quantity,
    })),
  );
  return [physical.plenty, ...physical.scarce, ...digital.scarce].flatMap(({ variant, stock: first }) => {
    const { stock, held } = books.variants.find(({ id }) => id === variant) ?? {};
    const sold = total(out.filter((line) => line.variant === variant));
    const left = (first ?? 0) - sold;
    return left >= 0 && stock === left && held === 0
      ? []
      : `Variant ${variant} began with ${first} and sold ${sold}, and has ${stock} with ${held} held`;
  });
}

export function judgeKeys(books: Books, { digital }: Goods) {
  const bought = paidOrders(books).flatMap(({ id, priced }) =>
    priced.lines
      .filter(({ variant }) => digital.scarce.some((pool) => pool.variant === variant))
      .flatMap(({ quantity }) => Array<string>(quantity).fill(`A key shown for order ${id}`)),
  );
  const gone = books.keys.filter(({ order, shown }) => order !== null || shown);
  return compare(
    bought,
    gone.map(({ order, shown }) => `A key ${shown ? 'shown' : 'held'} for order ${order}`),
  );
}

export function judgeCoupons(books: Books, { coupons }: Goods) {
  // An order that ends unfulfilled gives its use back.
  const used = books.orders.filter(({ coupon, ending }) => coupon !== null && ending === null);
  return [
    ...compare(
      used.map(({ id, coupon }) => `Coupon ${coupon} on order ${id}`),
      books.couponUses.map(({ order, code }) => `Coupon ${code} on order ${order}`),
    ),
    ...coupons.flatMap(({ code, limit, limitPerCustomer }) => {
      const uses = used.filter(({ coupon }) => coupon === code);
      const most = Math.max(
        0,
        ...[...Map.groupBy(uses, ({ customer }) => customer).values()].map(({ length }) => length),
      );
      return uses.length <= limit && most <= limitPerCustomer
        ? []
        : `Coupon ${code} was used ${uses.length} times of ${limit}, and by one customer ${most} of ${limitPerCustomer}`;
    }),
  ];
}
