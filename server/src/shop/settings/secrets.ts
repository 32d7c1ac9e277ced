import { z } from 'zod';
import { personal } from '../../runtime/index.ts';

const secret = (shape: RegExp, what: string) => personal(z.string().regex(shape, `must be ${what}`)).nullable();

/** Settings that go into the vault, and never come back out through the API or a command. */
export const Secrets = z.object({
  stripeKey: secret(/^[sr]k_(live|test)_\w{1,250}$/, 'a secret key, which starts with sk_live_ or sk_test_'),
  stripeWebhookSecret: secret(/^whsec_[\w+/=]{1,250}$/, 'a signing secret, which starts with whsec_'),
  providerToken: secret(/^\d+:[\w:-]{1,200}$/, 'a provider token from @BotFather'),
});
export type Secrets = z.infer<typeof Secrets>;

export const secretNames = Secrets.keyof().options;
