import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { dropReportsOf } from './erasure.ts';
import { reportFlow, scheduleFlow } from './flow.ts';
import { makeTool } from './make.ts';
import { catchUp, schedule } from './schedules.ts';
import { deliver, discard, drop, fail, openTool } from './tools.ts';

const own = 'args.person == actor.id';

export const reportsFeature = (shop: Shop): Feature => ({
  flows: [reportFlow, scheduleFlow],
  tools: [openTool(shop), makeTool(shop), deliver, fail, drop, discard, schedule, catchUp],
  forget: dropReportsOf,
  rules: [
    allow('bookkeepers-make-reports', ['report.open'], `${own} && ${has('books')}`),
    allow(
      'staff-close-the-day',
      ['report.open'],
      `${own} && args.wanted.kind == "close" && context.recent && ${has('fulfil')}`,
    ),
    allow('staff-discard-own-reports', [discard.name], has('orders')),
    allow('bookkeepers-schedule-reports', [schedule.name], has('books')),
  ],
});
