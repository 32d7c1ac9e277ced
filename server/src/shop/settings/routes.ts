import { createRoute, z } from '@hono/zod-openapi';
import { languages } from '@tillroll/locales';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { shopSubject } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { Editable, readSettings } from './settings.ts';
import { changeSettings } from './tools.ts';

const ShopView = Editable.pick({
  name: true,
  timezone: true,
  address: true,
  contact: true,
  terms: true,
  pickup: true,
  zones: true,
})
  .extend({ currency: z.string().nullable(), languages: z.array(z.string()) })
  .meta({ id: 'Shop' });

const SettingsView = Editable.extend({ currency: z.string().nullable(), hasProviderToken: z.boolean() }).meta({
  id: 'Settings',
});

export const settingsRoutes = ({ db, runtime }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/shop',
        summary: 'What customers may know about the shop',
        responses: answers(ShopView),
      }),
      async (c) => c.json(ShopView.parse({ ...(await readSettings(db)), languages }), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/settings',
        summary: 'All settings',
        ...needs('own'),
        responses: answers(SettingsView),
      }),
      async (c) => {
        const { providerToken, ...settings } = await readSettings(db);
        return c.json({ ...settings, hasProviderToken: providerToken !== null }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'patch',
        path: '/staff/settings',
        summary: 'Change settings',
        ...needs('own'),
        request: accepts(changeSettings.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(changeSettings, c.req.valid('json'), { ...c.var.sender, subject: shopSubject });
        return c.body(null, 204);
      },
    );
