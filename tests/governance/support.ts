import { expect } from 'vitest';
import { peopleShop } from '../people/support.ts';

/** A shop with a mug, a manager and a member of staff, under a policy. */
export async function governedShop(policy, options = {}) {
  const world = await peopleShop(options);
  const setPolicy = (next) => world.owner.put('/staff/policy', { policy: next });
  await setPolicy(policy);
  return {
    ...world,
    setPolicy,
    manager: await world.newcomer('manager'),
    staff: await world.newcomer('staff'),
    refundAs: (client, id, amount, reason = null) =>
      client.post(`/staff/orders/${id}/refunds`, { what: { amount }, reason }),
    upload: (client, csv) =>
      client.post('/staff/uploads/catalog?name=list.csv', Buffer.from(csv), {
        'Content-Type': 'application/octet-stream',
      }),
    answer: (client, hash, approve = true) => client.post(`/approvals/${hash}`, { approve }),

    /** The hash of a request that is held, once it is listed. */
    async held(request, code = 'needs_approval') {
      const error = await request.catch((thrown) => thrown);
      expect(error).toMatchObject({ code });
      await world.shop.runtime.settle();
      return error.hash ?? error.detail.hash;
    },
  };
}
