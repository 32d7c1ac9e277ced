import { Hono } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { sqlOf } from '../database/connect.ts';
import { services } from '../health.ts';
import { refusal } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';
import { type Env, routeOf } from './route.ts';
import { bearerOf } from './sign-in.ts';

interface Sources {
  token: string;
  openStreams(): number;
  isLeading(): boolean;
}

const readQueues = ({ db, now }: Shop) => sqlOf(db)<{ queue: string; rows: number; late: number }[]>`
  select queue, count(due_at)::int as rows, coalesce(${now()} - min(due_at), 0)::float8 / 1000 as late
  from unnest(array['sessions', 'inbox', 'updates', 'notices']) as queue left join (
    select 'sessions' as queue, due_at from sessions where due_at <= ${now()}
    union all select 'inbox', due_at from inbox where due_at <= ${now()}
    union all select 'updates', due_at from updates
    union all select 'notices', due_at from notices
  ) as waiting using (queue)
  group by queue`;

/** Times every request that is routed after it, and serves `/metrics` to the holder of the token. */
export function metrics(shop: Shop, { token, openStreams, isLeading }: Sources) {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `tillroll_${name}`, help, labelNames, registers });
  const leader = gauge('leader', 'Whether this process runs the chat and the jobs');
  const streams = gauge('open_streams', 'Live event streams open on this process');
  const up = gauge('service_up', 'Whether a service answered the last call', 'service');
  const rows = gauge('queue_rows', 'Rows that wait to be worked, in the whole shop', 'queue');
  const late = gauge('queue_late_seconds', 'How long the oldest of them has been due', 'queue');
  const requests = new Counter({
    ...{ name: 'tillroll_http_requests_total', help: 'Requests answered', registers },
    labelNames: ['method', 'route', 'status'],
  });
  const durations = new Histogram({
    ...{ name: 'tillroll_http_request_seconds', help: 'Time until the answer begins', registers },
    labelNames: ['method', 'route'],
  });

  async function refresh() {
    leader.set(Number(isLeading()));
    streams.set(openStreams());
    for (const service of services) up.set({ service }, Number(!shop.health.down().includes(service)));
    rows.reset();
    late.reset();
    // The other metrics matter most when the database is away.
    const queues = shop.health.down().includes('database') ? [] : await readQueues(shop);
    for (const { queue, ...found } of queues) {
      rows.set({ queue }, found.rows);
      late.set({ queue }, Math.max(0, found.late));
    }
  }

  return new Hono<Env>()
    .use(async (c, next) => {
      const stop = durations.startTimer();
      await next();
      const labels = { method: c.req.method, route: routeOf(c) };
      stop(labels);
      requests.inc({ ...labels, status: c.res.status });
    })
    .get('/metrics', async (c) => {
      if (!(await timingSafeEqual(bearerOf(c) ?? '', token))) throw refusal('not_signed_in');
      await refresh();
      return c.body(await register.metrics(), 200, { 'Content-Type': register.contentType });
    });
}
