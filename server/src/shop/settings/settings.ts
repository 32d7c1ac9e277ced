import { languages } from '@tillroll/locales';
import { matchLanguage } from '@tillroll/shared';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { prepared } from '../../database/prepared.ts';
import { PictureId } from '../../gateways/pictures/pictures.ts';
import { amount, slug, taxRate, text } from '../fields.ts';
import { refusal } from '../refusal.ts';
import type { Restore } from './restore.ts';
import type { Secrets } from './secrets.ts';
import { settings } from './tables.ts';

const currencies = new Set(Intl.supportedValuesOf('currency'));

export const Currency = z.string().refine((code) => currencies.has(code), 'must be a currency code such as USD');
export const Language = z.enum(languages);

function isTimeZone(timeZone: string) {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const Zone = z.object({
  id: slug,
  name: text(60),
  fee: amount,
  minimum: amount,
  /** Goods worth this much, after discount, are delivered free. */
  freeFrom: amount.nullable(),
  /** With these, the zone is found by how the customer's postcode starts; without, it is picked by name. */
  postcodes: z.array(text(12)).max(1000).optional(),
});

const clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 08:30');

/** Monday is day 1. A closing time that is not after the opening time is on the next day. */
const Period = z.object({ day: z.int().min(1).max(7), opens: clock, closes: clock });

export const slowestModelSeconds = 120;

/** What an owner can change freely. */
export const Editable = z.object({
  name: text(80),
  timezone: z.string().refine(isTimeZone, 'must be a time zone such as Europe/Berlin'),
  languages: z
    .array(Language)
    .min(1)
    .refine((offered) => new Set(offered).size === offered.length, 'each language may be named once'),
  /** For people whose own language is not offered. */
  language: Language,
  legalName: text(200).nullable(),
  address: text(300).nullable(),
  taxId: text(60).nullable(),
  /** Where customers can reach the shop. */
  contact: text(200).nullable(),
  terms: text(20_000).nullable(),
  /** What outlives an erasure: the buyer on a company's invoice, counted from its date, and backups. */
  invoiceYears: z.int().min(1).max(30),
  backupDays: z.int().min(1).max(3650),
  /** The id of an uploaded picture, printed on new documents. */
  logo: PictureId.nullable(),
  /** What reports and packing slips are printed on. */
  paper: z.enum(['A4', 'Letter']),
  taxIncluded: z.boolean(),
  /** For products with no rate of their own. */
  taxRate,
  deliveryTaxRate: taxRate,
  /** Null is always open. */
  hours: z.array(Period).max(28).nullable(),
  prepMinutes: z.int().min(0).max(1440),
  /** The time between pickup slots, and the orders that one takes; null is any number. */
  slotMinutes: z.int().min(5).max(240),
  slotCapacity: z.int().min(1).max(10_000).nullable(),
  /** Staff are told when a sale leaves this many units or fewer; null is never. */
  lowStock: z.int().min(0).max(100_000).nullable(),
  pickup: z.boolean(),
  zones: z
    .array(Zone)
    .max(50)
    .refine((zones) => new Set(zones.map(({ id }) => id)).size === zones.length, 'each zone needs an id of its own'),
  /** Each method's switch. One that needs a key or instructions is offered only when it has them too. */
  takeStripe: z.boolean(),
  takeTelegram: z.boolean(),
  takeStars: z.boolean(),
  takeTransfer: z.boolean(),
  cash: z.boolean(),
  /** How to pay by bank transfer. */
  transfer: text(1000).nullable(),
  /** What the QR code beside those instructions holds. */
  transferQr: text(600).nullable(),
  /** How long an unpaid order holds its stock: when paid online, and when paid by hand. */
  paymentMinutes: z.int().min(1).max(1200),
  byHandHours: z.int().min(1).max(720),
  /** What one customer may hold unpaid: orders, and units of counted stock. */
  unpaidOrders: z.int().min(1).max(1000),
  unpaidUnits: z.int().min(1).max(100_000),
  /** Requests to the language model in a day, for the whole shop and for each person, and the wait for one reply. */
  modelRequests: z.int().min(0).max(1_000_000),
  modelRequestsEach: z.int().min(0).max(1_000_000),
  modelSeconds: z.int().min(1).max(slowestModelSeconds),
});

/** Here the secrets are vault references. */
export type Settings = z.infer<typeof Editable> &
  Secrets & { currency: string | null; paused: boolean; restore: Restore | null };

const defaults: Settings = {
  name: 'Tillroll',
  currency: null,
  timezone: 'UTC',
  languages,
  language: 'en',
  legalName: null,
  address: null,
  taxId: null,
  contact: null,
  terms: null,
  invoiceYears: 10,
  backupDays: 30,
  logo: null,
  paper: 'A4',
  taxIncluded: true,
  taxRate: 0,
  deliveryTaxRate: 0,
  paused: false,
  restore: null,
  hours: null,
  prepMinutes: 0,
  slotMinutes: 15,
  slotCapacity: null,
  lowStock: 2,
  pickup: true,
  zones: [],
  takeStripe: true,
  takeTelegram: true,
  takeStars: true,
  takeTransfer: true,
  cash: false,
  transfer: null,
  transferQr: null,
  stripeKey: null,
  stripeWebhookSecret: null,
  providerToken: null,
  paymentMinutes: 30,
  byHandHours: 48,
  unpaidOrders: 5,
  unpaidUnits: 20,
  modelRequests: 2000,
  modelRequestsEach: 100,
  modelSeconds: 30,
};

const settingsRows = prepared((db) => db.select({ chosen: settings.chosen }).from(settings));

/** Only the settings that somebody has saved. */
export const readChosen = async (db: Db) => (await settingsRows(db))[0]?.chosen ?? {};

export const readSettings = async (db: Db): Promise<Settings> => ({ ...defaults, ...(await readChosen(db)) });

/** The offered language that fits an IETF tag, or else the shop's default. */
export const languageFor = (tag: string | undefined, { languages, language }: Settings) =>
  matchLanguage(tag, languages) ?? language;

/** Nothing has a price until the owner has chosen a currency. */
export function currencyOf({ currency }: Settings) {
  if (currency === null) throw refusal('currency_not_set');
  return currency;
}

/** The currency, for a tool that writes prices. It cannot change until that tool commits; other settings can. */
export async function holdCurrency(db: Db) {
  await db.select({ only: settings.only }).from(settings).for('key share');
  return currencyOf(await readSettings(db));
}

/** The settings, for a tool that changes them in its turn. To change the currency it also waits for `holdCurrency`. */
export async function lockSettings(db: Db, { currency = false } = {}) {
  await db
    .select({ only: settings.only })
    .from(settings)
    .for(currency ? 'update' : 'no key update');
  return readSettings(db);
}
