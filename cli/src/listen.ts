import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SetupError } from '@tillroll/server';
import { originOf } from './open.ts';

export type Handler = (request: Request) => Response | Promise<Response>;
export type Listener = Awaited<ReturnType<typeof listen>>;

export const notReady: Handler = () => new Response('Not ready', { status: 503, headers: { 'Retry-After': '1' } });

/** Takes the port at once, and answers 503 until it is given something to serve. */
export async function listen({ host, port }: { host: string; port: number }) {
  let handler = notReady;
  // Longer than proxies keep their idle connections, so that none is closed just as it is reused.
  const server = createServer(
    { keepAliveTimeout: 125_000 },
    getRequestListener((request) => handler(request)),
  );
  await once(server.listen(port, host), 'listening').catch((error) => {
    const reason = error.code === 'EADDRINUSE' ? 'another program has that port' : error.message;
    throw new SetupError(`Cannot listen on HOST ${host} and PORT ${port}: ${reason}.`);
  });
  return {
    // A server on a TCP port always has an address object.
    origin: originOf(host, (server.address() as AddressInfo).port),
    serve(next: Handler) {
      handler = next;
    },
    /** Lets requests under way finish, for a few seconds at most. */
    async close() {
      const impatience = setTimeout(() => server.closeAllConnections(), 3000);
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await once(server.close(), 'close');
      clearTimeout(impatience);
      clearInterval(sweep);
    },
  };
}
