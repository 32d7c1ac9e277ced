import type { MiddlewareHandler } from 'hono';
import type { Env } from '../../http/route.ts';
import { can } from '../access.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';

/** What staff who are not owners can still reach: their own account, and what any visitor reads. */
const harmless = /^\/api\/(me(?!\/assistant)|shop|schedule|retention|products|categories|cart|events)(\/|$)/;

/** Until the review is over nobody places or pays an order, and staff wait: some may have been removed since. */
export const whileInReview =
  ({ restore }: Shop): MiddlewareHandler<Env> =>
  async (c, next) => {
    if (!(await restore.inReview())) return next();
    const { person } = c.var;
    const { method, path } = c.req;
    if (method !== 'GET' && /^\/api\/orders(\/|$)/.test(path)) throw refusal('shop_restoring');
    if (person.role !== 'customer' && !can(person, 'own') && !harmless.test(path)) throw refusal('shop_restoring');
    return next();
  };
