import { Hono } from 'hono';
import { csrf } from 'hono/csrf';
import { HTTPException } from 'hono/http-exception';
import { validator } from 'hono/validator';
import { z } from 'zod';
import type { People } from '../people.ts';
import type { Switchboard } from '../switchboard.ts';
import type { Telegram } from '../telegram/index.ts';

export type Controls = ReturnType<typeof createControls>;

const body = <Shape extends z.ZodRawShape>(shape: Shape) => validator('json', (value) => z.object(shape).parse(value));

const Photo = z.object({ photo: z.instanceof(File), caption: z.string() });

function found<T>(what: string, value: T | undefined) {
  if (!value) throw new HTTPException(404, { message: `There is no such ${what}.` });
  return value;
}

/** What the page does on a person's behalf. A refusal is plain text, which the page shows as it is. */
export function createControls(
  telegram: Telegram,
  people: People,
  boards: Record<string, Switchboard>,
  refresh: () => void,
) {
  const byKey = new Map(Object.entries(people));
  const person = (key: string) => found('person', byKey.get(key));

  return new Hono()
    .onError((error, c) => {
      if (error instanceof HTTPException) return error.getResponse();
      return c.text(error instanceof z.ZodError ? z.prettifyError(error) : error.message, 400);
    })
    .use(csrf())
    .post('/people/:key/say', body({ text: z.string() }), (c) => {
      person(c.req.param('key')).say(c.req.valid('json').text);
      return c.body(null, 204);
    })
    .post(
      '/people/:key/photo',
      validator('form', (form) => Photo.parse(form)),
      async (c) => {
        const { photo, caption } = c.req.valid('form');
        person(c.req.param('key')).sendPhoto(await photo.bytes(), caption);
        return c.body(null, 204);
      },
    )
    .post('/people/:key/callback', body({ messageId: z.int(), data: z.string() }), async (c) => {
      const { messageId, data } = c.req.valid('json');
      const { messages, sendCallback } = person(c.req.param('key'));
      const message = messages().find(({ message_id }) => message_id === messageId);
      return c.json(await sendCallback(found('message', message), data));
    })
    .post('/people/:key/pay', body({ slug: z.string() }), async (c) =>
      c.json(await person(c.req.param('key')).payInvoice(c.req.valid('json').slug)),
    )
    .post('/people/:key/launch', body({ startParam: z.stringFormat('start', /^[\w-]{1,512}$/).optional() }), (c) => {
      const { startParam } = c.req.valid('json');
      return c.json({ initData: person(c.req.param('key')).initData(startParam ? { start_param: startParam } : {}) });
    })
    .post('/people/:key/do', body({ action: z.enum(['block', 'unblock', 'allowWriting', 'markRead']) }), (c) => {
      person(c.req.param('key'))[c.req.valid('json').action]();
      return c.body(null, 204);
    })
    .post('/flip', body({ provider: z.string(), id: z.string() }), async (c) => {
      const { provider, id } = c.req.valid('json');
      const board = found('provider', new Map(Object.entries(boards)).get(provider));
      const outcome = await board.flip(id);
      refresh();
      return c.json({ outcome });
    })
    .get('/invoices/:slug', (c) => c.json(found('invoice', telegram.invoice(c.req.param('slug')))))
    .get('/files/:id', (c) => {
      const { name, type, bytes } = found('file', telegram.file(c.req.param('id')));
      // Anything else that a bot sends, such as HTML, must not run on the shop's origin.
      const disposition = /^(application\/pdf|image\/(png|jpeg|gif|webp))$/.test(type) ? 'inline' : 'attachment';
      return c.body(new Uint8Array(bytes), 200, {
        'content-type': type,
        'content-disposition': `${disposition}; filename*=UTF-8''${encodeURIComponent(name)}`,
        'x-content-type-options': 'nosniff',
        'cache-control': 'private, max-age=86400, immutable',
      });
    });
}
