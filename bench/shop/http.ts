import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** JSON over kept-alive connections. `fetch` would take a share of the cores that shows in the faster side's figure. */
export function createHttp(origin: string) {
  const { hostname, port } = new URL(origin);
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  return async <Answer>(method: string, path: string, token?: string, body?: object) => {
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    };
    const sent = request({ hostname, port, agent, method, path, headers }).end(JSON.stringify(body));
    const response: IncomingMessage = (await once(sent, 'response'))[0];
    const answered = await text(response);
    if (Number(response.statusCode) >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${answered}`);
    const answer: Answer = JSON.parse(answered || '{}');
    return { answer, headers: response.headers };
  };
}
