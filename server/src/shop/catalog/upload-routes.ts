import { createRoute, z } from '@hono/zod-openapi';
import { PictureError } from '../../gateways/pictures/error.ts';
import { acceptsBytes, answers, needs, router } from '../../http/route.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { storedSource } from './pictures.ts';
import { largestFile, saveFile } from './sold-files.ts';

function refusePicture(error: unknown): never {
  if (!(error instanceof PictureError)) throw error;
  throw refusal(error.code === 'picture_too_large' ? 'too_large' : 'picture_unreadable');
}

export const uploadRoutes = ({ db, pictures }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/uploads/picture',
        summary: 'Store a picture, resized and without its metadata; a product names it by `source`',
        ...needs('catalog'),
        request: acceptsBytes,
        responses: answers(z.object({ id: z.string(), source: z.string() })),
      }),
      async (c) => {
        const id = await pictures.save(new Uint8Array(await c.req.arrayBuffer())).catch(refusePicture);
        return c.json({ id, source: storedSource(id) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/uploads/file',
        summary: 'Store a file to sell',
        ...needs('catalog'),
        request: acceptsBytes,
        responses: answers(z.object({ file: z.string() })),
      }),
      async (c) => {
        const bytes = Buffer.from(await c.req.arrayBuffer());
        if (bytes.length === 0 || bytes.length > largestFile)
          throw refusal(bytes.length ? 'too_large' : 'invalid_request');
        return c.json({ file: await saveFile(db, bytes) }, 200);
      },
    );
