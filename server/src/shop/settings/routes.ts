import { createRoute, z } from '@hono/zod-openapi';
import { languages } from '@tillroll/locales';
import { stripeEvents } from '../../gateways/stripe/index.ts';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { shopSubject } from '../personal.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { Secrets } from './secrets.ts';
import { Editable, readSettings } from './settings.ts';
import { followSavedKey } from './stripe.ts';
import { changeSettings } from './tools.ts';

const ShopView = Editable.pick({
  name: true,
  timezone: true,
  languages: true,
  address: true,
  contact: true,
  terms: true,
  pickup: true,
  zones: true,
})
  .extend({ currency: z.string().nullable() })
  .meta({ id: 'Shop' });

const KeySource = z.enum(['environment', 'stored', 'missing']);

const SettingsView = Editable.extend({
  currency: z.string().nullable(),
  /** Every language that could be offered. */
  knownLanguages: z.array(z.string()),
  /** Where each key comes from. Its text is never shown. */
  keys: z.record(Secrets.keyof(), KeySource),
  /** Whether the Stripe key moves real money, if there is one. */
  stripeLive: z.boolean().nullable(),
  /** The endpoint to add in Stripe's Dashboard. A shop with no public address has none. */
  stripeWebhook: z.object({ url: z.string(), events: z.array(z.string()) }).nullable(),
}).meta({ id: 'Settings' });

const sourceOf = (reference: string | null, inEnvironment = false) =>
  inEnvironment ? 'environment' : reference === null ? 'missing' : 'stored';

async function viewSettings({ db, stripe, publicUrl }: Pick<Shop, 'db' | 'stripe' | 'publicUrl'>) {
  const settings = await readSettings(db);
  return SettingsView.parse({
    ...settings,
    knownLanguages: languages,
    keys: {
      stripeKey: sourceOf(settings.stripeKey, stripe.inEnvironment.stripeKey),
      stripeWebhookSecret: sourceOf(settings.stripeWebhookSecret, stripe.inEnvironment.stripeWebhookSecret),
      providerToken: sourceOf(settings.providerToken),
    },
    stripeLive: (await stripe.current())?.live ?? null,
    stripeWebhook: publicUrl ? { url: `${publicUrl}/webhooks/stripe`, events: stripeEvents } : null,
  });
}

export const settingsRoutes = ({ db, runtime, stripe, pictures, publicUrl }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/shop',
        summary: 'What customers may know about the shop',
        responses: answers(ShopView),
      }),
      async (c) => c.json(ShopView.parse(await readSettings(db)), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/settings',
        summary: 'All settings',
        ...needs('own'),
        responses: answers(SettingsView),
      }),
      async (c) => c.json(await viewSettings({ db, stripe, publicUrl }), 200),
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
        const change = c.req.valid('json');
        if (change.logo && !(await pictures.has(change.logo))) throw refusal('picture_unreadable');
        await stripe.check(change);
        await runtime.call(changeSettings, change, { ...c.var.sender, subject: shopSubject });
        if (change.stripeKey) await followSavedKey({ stripe, runtime }, c.var.sender);
        return c.body(null, 204);
      },
    );
