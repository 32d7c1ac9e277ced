import { createRoute, z } from '@hono/zod-openapi';
import { answers, done, needs, router } from '../../http/route.ts';
import type { Shop } from '../shop.ts';
import { actOnStep, StepAction } from './actions.ts';
import { Step } from './findings.ts';
import { describeReview, Review } from './review.ts';
import { finishReview } from './tools.ts';

export const restoreRoutes = (shop: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/restore',
        summary: 'What an owner must review before a restored shop opens, or null',
        ...needs('own'),
        responses: answers(z.object({ review: z.union([Review, z.null()]) })),
      }),
      async (c) => c.json({ review: await describeReview(shop, c.var.person) }, 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/restore/{step}/{action}',
        summary: 'Do what a step of the review offers, or confirm the step',
        ...needs('own'),
        request: { params: z.object({ step: Step, action: StepAction }) },
        responses: done,
      }),
      async (c) => {
        const { step, action } = c.req.valid('param');
        await actOnStep(shop, step, action, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/restore/finish',
        summary: 'End the review, and with it the pause',
        ...needs('own'),
        responses: done,
      }),
      async (c) => {
        await shop.runtime.call(finishReview, {}, c.var.sender);
        return c.body(null, 204);
      },
    );
