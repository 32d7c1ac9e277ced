import { expect, test } from 'vitest';
import { mugShop } from '../money/support.ts';
import { startShop } from '../support/shop.ts';

const METRICS_TOKEN = 'sixteen-characters';
const scrape = (origin, token) => fetch(`${origin}/metrics`, { headers: { Authorization: `Bearer ${token}` } });

test('there are no metrics without a token in the settings', async () => {
  const { origin } = await startShop();
  expect((await scrape(origin, METRICS_TOKEN)).status).toBe(404);
});

test('metrics need their token, and name routes by pattern', async () => {
  const { origin, owner, bought } = await mugShop({ variables: { METRICS_TOKEN } });
  const { id } = await bought();
  await fetch(`${origin}/made-up`);
  for (const token of ['', 'wrong', owner.token]) expect((await scrape(origin, token)).status).toBe(401);
  const text = await (await scrape(origin, METRICS_TOKEN)).text();
  for (const line of [
    'tillroll_http_requests_total{method="POST",route="/api/orders",status="200"} 1\n',
    'tillroll_http_request_seconds_count{method="GET",route="/api/orders/:id"} ',
    'tillroll_service_up{service="stripe"} 1\n',
    'tillroll_queue_rows{queue="notices"} ',
    'tillroll_leader 1\n',
    'process_resident_memory_bytes ',
  ])
    expect(text).toContain(line);
  expect(text).not.toMatch(new RegExp(`${id}|made-up`));
});
