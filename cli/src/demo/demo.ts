import { join } from 'node:path';
import { createSandbox, type Sandbox } from '@tillroll/sandbox';
import { hasPrices, invitationLink, operator, readSettings, type Shop, staffWith } from '@tillroll/server';
import type { Handler } from '../listen.ts';
import { demoOutside, type Surroundings } from '../open.ts';
import { stockCafe } from './cafe.ts';
import { isLocal } from './guard.ts';
import { createMischief, type Victim } from './mischief.ts';

const shopPaths = /^\/(api|app|webhooks|healthz|metrics|pay|pictures)(\/|$)/;

/** The sandbox, on the shop's own port. The shop cannot tell it from Telegram and Stripe. */
export function createDemo({ environment, now }: Surroundings, origin: string, victim: Victim) {
  const { botToken, stripe } = demoOutside(origin);
  const sandbox: Sandbox = createSandbox({
    ...{ botToken, origin, now },
    stripeKey: stripe.secretKey,
    stripeWebhookSecret: stripe.webhookSecrets[0],
    stripeWebhookUrl: `${origin}/webhooks/stripe`,
    stateFile: join(environment.dataDir, 'sandbox.json'),
    shop: createMischief(victim, { dataDir: environment.dataDir, origin, sandbox: () => sandbox }),
  });

  return {
    close: sandbox.close,

    inFrontOf:
      (shop: Handler): Handler =>
      (request) => {
        if (!isLocal(request))
          return new Response('The demo answers only its own pages, on this machine.', { status: 403 });
        const url = new URL(request.url);
        // The Mini App lets itself be framed by one origin, so `localhost` is sent there.
        if (url.pathname === '/' && url.origin !== origin) return Response.redirect(origin + url.search);
        return shopPaths.test(url.pathname) ? shop(request) : sandbox.app.fetch(request);
      },

    /** The sandbox's owner becomes the shop's as a real one does: by opening the link. */
    async furnish(shop: Shop) {
      if (!(await hasPrices(shop.db)) && (await readSettings(shop.db)).currency === 'USD') await stockCafe(shop);
      if ((await staffWith(shop.db, 'own')).length > 0) return;
      const link = new URL(await invitationLink(shop, 'owner', operator));
      sandbox.people.owner.say(`/start ${link.searchParams.get('start')}`);
    },
  };
}
