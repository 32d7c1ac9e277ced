import {
  changeSettings,
  followSavedKey,
  operator,
  readSettings,
  SetupError,
  type Shop,
  secretNames,
  setCurrency,
} from '@tillroll/server';
import type { Outcome } from './outcome.ts';

const fields = new Map(Object.entries(changeSettings.input.shape));
const isRate = (key: string) => /taxRate$/i.test(key);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Rates are stored in parts per million, and a bare 20 would quietly mean 0.002%. */
function parseRate(key: string, text: string) {
  const percent = /^(\d+(?:[.,]\d{1,4})?) ?%$/.exec(text)?.[1];
  if (percent === undefined) throw new SetupError(`${key} must be a percentage, such as 20% or 10.75%.`);
  return Math.round(Number(percent.replace(',', '.')) * 10_000);
}

function parseValue(key: string, text: string) {
  const field = fields.get(key);
  if (!field)
    throw new SetupError(`There is no setting "${key}". These exist: currency, ${[...fields.keys()].join(', ')}.`);
  const value = isRate(key)
    ? parseRate(key, text)
    : text === ''
      ? null
      : field.safeParse(text).success
        ? text
        : parseJson(text);
  const { data, error } = field.safeParse(value);
  if (error)
    throw new SetupError(error.issues.map(({ path, message }) => `${[key, ...path].join('.')}: ${message}`).join('\n'));
  return data;
}

export async function setSetting(
  { runtime, stripe }: Shop,
  key: string,
  text: string,
  relabel: boolean,
): Promise<Outcome> {
  if (key === 'currency') {
    const { data, error } = setCurrency.input.safeParse({ currency: text.toUpperCase(), relabel });
    if (error) throw new SetupError(`currency ${error.issues[0]?.message}.`);
    await runtime.call(setCurrency, data, operator);
  } else {
    const change = { [key]: parseValue(key, text) };
    await stripe.check(change);
    await runtime.call(changeSettings, change, operator);
    if (change.stripeKey) await followSavedKey({ stripe, runtime }, operator);
  }
  return { json: { key }, text: `${key} is set.` };
}

export async function listSettings({ db }: Shop): Promise<Outcome> {
  const { restore: _, ...settings } = await readSettings(db);
  for (const name of secretNames) settings[name] &&= '(hidden)';
  const shown = (key: string, value: unknown) => (isRate(key) ? `${Number(value) / 10_000}%` : JSON.stringify(value));
  return {
    json: settings,
    text: Object.entries(settings)
      .map(([key, value]) => `${key.padEnd(20)} ${shown(key, value)}`)
      .join('\n'),
  };
}
