import { mugShop } from '../money/support.ts';

/** A shop with a mug, and the owner's ways with people. */
export async function peopleShop(options = {}) {
  const world = await mugShop(options);
  const { owner } = world;
  const idOf = async ({ person }) => (await owner.get(`/staff/customers?q=${person.id}`)).items[0].id;
  return {
    ...world,
    idOf,
    setRole: (id, role, by = owner) => by.put(`/staff/people/${id}/role`, { role }),
    block: async (client, blocked = true) => owner.put(`/staff/customers/${await idOf(client)}/blocked`, { blocked }),
    /** Makes an invitation, and returns its token. */
    invite: async (role, by = owner) => (await by.post('/staff/invitations', { role })).link.split('?start=join-')[1],
  };
}

export const join = (client, token) => client.post('/me/invitation', { token });

export const roleOf = async (client) => (await client.get('/me')).role;

export const refusedWith = (request) =>
  request.then(
    () => undefined,
    ({ code }) => code,
  );
