import { createRoute } from '@hono/zod-openapi';
import { streamSSE } from 'hono/streaming';
import { can, type Person } from '../shop/access.ts';
import { Addressed, LiveEvent } from '../shop/news.ts';
import { refusal } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';
import { limits } from './limits.ts';
import { router } from './route.ts';

const heartbeatMs = 25_000;
/** A stream ends after this long, so that its next request checks the token and the role again. */
const longestMs = 15 * 60_000;

interface Stream {
  person: Person;
  send(event: LiveEvent): void;
  end(): void;
}

/** Live events say only what changed; the client then reads it through the ordinary routes. */
export function createEvents({ runtime }: Shop) {
  const streams = new Map<string, Set<Stream>>();
  const staff = new Set<Stream>();
  let open = 0;
  const all = () => [...streams.values()].flatMap((own) => [...own]);

  runtime.subscribe((news) => {
    const addressed = Addressed.safeParse(news.missed ? { topic: 'ready' } : news).data;
    if (!addressed) return;
    const { person, right, ...event } = addressed;
    const entitled = [
      ...(streams.get(person ?? '') ?? []),
      ...[...staff].filter((stream) => right && can(stream.person, right)),
    ];
    for (const stream of new Set(person || right ? entitled : all())) {
      stream.send(event);
      // Their role has changed, or may have during a gap, and with it what they may hear.
      if ((event.topic === 'me' && !event.language) || (news.missed && staff.has(stream))) stream.end();
    }
  });

  function add(stream: Stream) {
    const { id, role } = stream.person;
    const own = streams.get(id) ?? new Set();
    streams.set(id, own.add(stream));
    if (role !== 'customer') staff.add(stream);
    for (const oldest of [...own].slice(0, -limits.streams.each)) oldest.end();
    open++;
    return () => {
      open--;
      staff.delete(stream);
      if (own.delete(stream) && own.size === 0) streams.delete(id);
    };
  }

  const routes = router().openapi(
    createRoute({
      method: 'get',
      path: '/events',
      summary: 'Server-sent events, each saying that something of mine has changed',
      responses: {
        200: {
          description: 'A stream of events, named by their topic',
          content: { 'text/event-stream': { schema: LiveEvent } },
        },
      },
    }),
    (c) => {
      if (open >= limits.streams.all && c.var.person.role === 'customer') throw refusal('unavailable');
      c.header('X-Accel-Buffering', 'no');
      return streamSSE(c, async (sse) => {
        const ended = Promise.withResolvers<void>();
        let written = Promise.resolve();
        function send(event: LiveEvent) {
          written = sse.writeSSE({ event: event.topic, data: JSON.stringify(event) });
        }
        const remove = add({ person: c.var.person, send, end: ended.resolve });
        const timers = [setInterval(() => sse.write(':\n\n'), heartbeatMs), setTimeout(ended.resolve, longestMs)];
        sse.onAbort(ended.resolve);
        send({ topic: 'ready', language: c.var.person.language });
        await ended.promise;
        remove();
        for (const timer of timers) clearTimeout(timer);
        // The last event is often the reason for the end.
        await written;
      });
    },
  );

  return {
    routes,
    count: () => open,
    close() {
      for (const stream of all()) stream.end();
    },
  };
}
