import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const completion = (message, finish_reason, tokens = 100) => ({
  body: JSON.stringify({
    ...{ id: 'chatcmpl-1', object: 'chat.completion', created: 0, model: 'scripted' },
    choices: [{ index: 0, message: { role: 'assistant', content: null, ...message }, finish_reason }],
    usage: { prompt_tokens: tokens - 10, completion_tokens: 10, total_tokens: tokens },
  }),
});

/** What a scripted model can reply. Arguments that are a string are sent as they are, JSON or not. */
export const says = (content, { finish = 'stop', tokens = 100 } = {}) => completion({ content }, finish, tokens);
export function calls(name, args = {}) {
  const call = { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) };
  return completion({ tool_calls: [{ id: 'call_1', type: 'function', function: call }] }, 'tool_calls');
}
export const fails = (status, body = '{"error":{"message":"no"}}') => ({ status, body });
export const stalls = { stall: true };

/** The result of the last call in a request. */
export const resultIn = ({ messages }) => JSON.parse(messages.findLast(({ role }) => role === 'tool').content);

/**
 * An OpenAI-compatible endpoint that replies from a script, and records every request. A step of the script is a reply,
 * or a function from the request to one. It ends with the test.
 */
export async function serveModel() {
  const key = 'sk-scripted';
  const requests = [];
  let steps = [];
  const server = createServer(async (request, response) => {
    const asked = JSON.parse(await text(request));
    requests.push(asked);
    const known = request.url === '/v1/chat/completions' && request.headers.authorization === `Bearer ${key}`;
    const step = known ? (steps.shift() ?? fails(500)) : fails(401);
    const { status = 200, body, stall } = typeof step === 'function' ? await step(asked) : step;
    response.writeHead(status, { 'Content-Type': 'application/json' });
    if (stall) response.write(' ');
    else response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return {
    requests,
    script(...next) {
      steps = next;
    },
    variables: {
      LLM_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
      LLM_API_KEY: key,
      LLM_MODEL: 'scripted',
    },
  };
}
