import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

/** The shop's public address: it hands each request to the next server that is up, and never tries a second. */
export async function startProxy(targets: () => string[]) {
  const agent = new Agent({ keepAlive: true });
  let turn = 0;
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
    const up = targets();
    const target = up[turn++ % up.length];
    if (!target) return void outgoing.writeHead(502).end();
    const { method, headers, url: path } = incoming;
    const onward = request(target, { agent, method, headers, path }, (answer) =>
      outgoing.destroyed
        ? answer.resume()
        : pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => {}),
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    // A server on a TCP port always has an address object.
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  };
}
