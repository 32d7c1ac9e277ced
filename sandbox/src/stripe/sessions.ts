import { type Account, day, find, newId } from './account.ts';
import { checkStep, checkTotal } from './amounts.ts';
import type { SessionParams } from './api/session-params.ts';
import { ParameterError, StripeError } from './errors.ts';
import { emit } from './events.ts';
import type { Checkout, Session } from './state.ts';

const shortestLife = 30 * 60;

function priceLines({ line_items: items, currency = items[0].price_data.currency }: SessionParams) {
  const lines = items.map(({ price_data: price, quantity }, index) => {
    const param = `line_items[${index}][price_data]`;
    if (price.currency !== currency) {
      throw new ParameterError('All line items must have the same currency.', `${param}[currency]`);
    }
    checkStep(price.unit_amount, currency, `${param}[unit_amount]`);
    const { name, description = null } = price.product_data;
    return { name, description, quantity, amount: price.unit_amount * quantity };
  });
  const total = lines.reduce((sum, line) => sum + line.amount, 0);
  checkTotal(total, currency);
  return { lines, total, currency };
}

function checkManagedPayments(params: SessionParams) {
  const hint = 'Pass `managed_payments[enabled]=false` to turn Managed Payments off for this Session.';
  for (const param of ['custom_text', 'allowed_payment_method_types', 'excluded_payment_method_types'] as const) {
    if (params[param]) throw new ParameterError(`Managed Payments does not support \`${param}\`. ${hint}`, param);
  }
  const untaxed = params.line_items.findIndex((item) => !item.price_data.product_data.tax_code);
  if (untaxed >= 0) throw new ParameterError(`The product tax code is missing. ${hint}`, `line_items[${untaxed}]`);
}

export function createSession(account: Account, params: SessionParams, { foreign = false } = {}) {
  const id = newId(account.livemode ? 'cs_live' : 'cs_test');
  const created = account.seconds();
  const { lines, total, currency } = priceLines(params);
  const { expires_at = created + day } = params;
  if (expires_at < created + shortestLife || expires_at > created + day) {
    const message = 'The `expires_at` timestamp must be from 30 minutes to 24 hours after Checkout Session creation.';
    throw new ParameterError(message, 'expires_at');
  }
  const managed = params.managed_payments?.enabled ?? account.faults.strikes('managedPayments', id);
  if (managed) checkManagedPayments(params);

  const session: Session = {
    id,
    object: 'checkout.session',
    adaptive_pricing: { enabled: params.adaptive_pricing?.enabled ?? true },
    amount_subtotal: total,
    amount_total: total,
    cancel_url: params.cancel_url ?? null,
    client_reference_id: params.client_reference_id ?? null,
    created,
    currency,
    customer_email: params.customer_email ?? null,
    expires_at,
    livemode: account.livemode,
    locale: params.locale ?? null,
    managed_payments: { enabled: managed },
    metadata: params.metadata ?? {},
    mode: params.mode,
    payment_intent: null,
    payment_status: 'unpaid',
    status: 'open',
    success_url: params.success_url,
    ui_mode: 'hosted_page',
    url: `${account.origin}/checkout/${id}`,
  };
  const { description = null, metadata = {} } = params.payment_intent_data ?? {};
  account.state.checkouts[id] = { session, lines, intentData: { description, metadata }, foreign };
  account.changed();
  return session;
}

export function findOpen(account: Account, id: string): Checkout {
  const checkout = find(account, 'checkouts', id);
  const { status } = checkout.session;
  if (status !== 'open') throw new StripeError(400, `This Checkout Session is not open: its status is \`${status}\`.`);
  return checkout;
}

export function expireSession(account: Account, id: string) {
  const { session } = findOpen(account, id);
  session.status = 'expired';
  session.url = null;
  if (session.payment_intent) find(account, 'intents', session.payment_intent).status = 'canceled';
  emit(account, 'checkout.session.expired', session);
  return session;
}
