import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** The same URL by way of a port that a test can shut, cutting its connections, and open again. */
export async function doorTo(address) {
  const url = new URL(address);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  const server = createServer((socket) => {
    sockets.add(socket);
    pipeline(socket, createConnection(target), socket, () => sockets.delete(socket));
  });
  const open = (port = Number(url.port)) => once(server.listen(port, '127.0.0.1'), 'listening');
  function shut() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  await open(0);
  url.port = server.address().port;
  onTestFinished(shut);
  return { url: url.href, open, shut };
}
