import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, byRowId, bySlug, done, needs, router } from '../../http/route.ts';
import type { Shop } from '../shop.ts';
import { listStaff, Profile } from './directory.ts';
import { invitationLink, invite, listInvitations, revokeInvitation } from './invitations.ts';
import { setRole } from './roles.ts';

const Invited = invite.input.pick({ role: true });

const People = z.object({
  staff: z.array(Profile.extend({ me: z.boolean() })),
  invitations: z.array(Invited.extend({ id: z.int(), expiresAt: z.int() })),
});

export const peopleRoutes = (shop: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/people',
        summary: 'The staff, and the invitations that are still open',
        ...needs('own'),
        responses: answers(People),
      }),
      async (c) => {
        const [staff, invitations] = await Promise.all([listStaff(shop), listInvitations(shop)]);
        return c.json({ staff: staff.map((one) => ({ ...one, me: one.id === c.var.person.id })), invitations }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/people/{id}/role',
        summary: 'Change the role of a member of staff. `customer` removes them',
        ...needs('own'),
        request: { params: bySlug, ...accepts(setRole.input.pick({ role: true })) },
        responses: done,
      }),
      async (c) => {
        await shop.runtime.call(setRole, { ...c.req.valid('param'), ...c.req.valid('json') }, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/invitations',
        summary: 'Make a link that gives its first user a role. It is shown only this once',
        ...needs('own'),
        request: accepts(Invited),
        responses: answers(z.object({ link: z.string() })),
      }),
      async (c) => c.json({ link: await invitationLink(shop, c.req.valid('json').role, c.var.sender) }, 200),
    )
    .openapi(
      createRoute({
        method: 'delete',
        path: '/staff/invitations/{id}',
        summary: 'Revoke an invitation',
        ...needs('own'),
        request: { params: byRowId },
        responses: done,
      }),
      async (c) => {
        await shop.runtime.call(revokeInvitation, c.req.valid('param'), c.var.sender);
        return c.body(null, 204);
      },
    );
