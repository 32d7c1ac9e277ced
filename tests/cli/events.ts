import { expect } from 'vitest';

/** Opens a client's live stream, and returns a list that fills with its events until the stream ends. */
export async function listenTo(client) {
  const events = [];
  const { body } = await client.request('GET', '/events');
  let rest = '';
  const write = (text) => {
    const lines = (rest + text).split('\n');
    rest = lines.pop();
    events.push(...lines.filter((line) => line.startsWith('data: ')).map((line) => JSON.parse(line.slice(6))));
  };
  body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }))
    .catch(() => {});
  await expect.poll(() => events).toMatchObject([{ topic: 'ready' }]);
  return events;
}
