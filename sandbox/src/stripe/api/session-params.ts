import { z } from 'zod';
import { expandable, flag, integer, metadata, text } from './params.ts';

const locales = `auto ar bg cs da de el en en-GB es es-419 et fi fil fr fr-CA he hi-IN hr hu id it ja ko lt lv ms mt nb
  nl pl pt pt-BR ro ru sk sl sv th tr vi zh zh-HK zh-TW`.split(/\s+/);
const currencies = new Set(Intl.supportedValuesOf('currency').map((code) => code.toLowerCase()));

const currency = z
  .string()
  .toLowerCase()
  .refine((code) => currencies.has(code), 'not a supported currency');
const url = z.url({ protocol: /^https?$/, error: 'not a valid URL' }).max(5000);
const enabled = z.strictObject({ enabled: flag.optional() });
const message = z.strictObject({ message: text(1200) }).optional();

const lineItem = z.strictObject({
  quantity: integer(1, 999_999),
  price_data: z.strictObject({
    currency,
    unit_amount: integer(0),
    tax_behavior: z.enum(['exclusive', 'inclusive', 'unspecified']).optional(),
    product_data: z.strictObject({
      name: text(),
      description: text().optional(),
      images: z.array(url).max(8).optional(),
      metadata: metadata.optional(),
      tax_code: text().optional(),
    }),
  }),
});

export const sessionLinks = ['payment_intent', 'payment_intent.latest_charge'];

/** One-off payments on the hosted page. A parameter that the sandbox does not model is refused as unknown. */
export const sessionParams = z.strictObject({
  mode: z.literal('payment', 'the sandbox serves only `payment` mode'),
  line_items: z.tuple([lineItem], lineItem).refine((items) => items.length <= 100, 'must have at most 100 items'),
  success_url: url,
  adaptive_pricing: enabled.optional(),
  allowed_payment_method_types: z.array(text()).optional(),
  cancel_url: url.optional(),
  client_reference_id: text(200).optional(),
  currency: currency.optional(),
  custom_text: z.strictObject({ submit: message, after_submit: message }).optional(),
  customer_email: z.email().optional(),
  excluded_payment_method_types: z.array(text()).optional(),
  expand: expandable(sessionLinks),
  expires_at: integer(0).optional(),
  locale: z.enum(locales).optional(),
  managed_payments: enabled.optional(),
  metadata: metadata.optional(),
  payment_intent_data: z.strictObject({ description: text(1000).optional(), metadata: metadata.optional() }).optional(),
  submit_type: z.enum(['auto', 'book', 'donate', 'pay']).optional(),
  ui_mode: z.literal('hosted_page', 'the sandbox serves only `hosted_page`').optional(),
});

export type SessionParams = z.output<typeof sessionParams>;
