import { languages } from '@tillroll/locales';
import { dayMs, hourMs } from '@tillroll/shared';
import { z } from 'zod';
import { type Expression, reference } from '../../../runtime/index.ts';
import { type ShopEvent, shopEvents } from '../../events.ts';
import { text } from '../../fields.ts';

export const FlowName = z
  .string()
  .regex(/^[a-z][a-z\d-]{0,29}$/, 'a name is up to 30 small letters, digits and "-", and starts with a letter');

/** Names that start otherwise are kept for the states and fields that are added to a flow. */
const name = z
  .string()
  .regex(/^[a-z]\w{0,39}$/i, 'a name is up to 40 letters, digits and "_", and starts with a letter');

const atMost = <Value extends z.ZodType>(most: number, value: Value) =>
  z.record(name, value).refine((all) => Object.keys(all).length <= most, `there may be ${most} at most`);

const plain = z.union([z.number(), z.boolean(), z.null()]).transform((value) => JSON.stringify(value));
const source = z.union([text(1000), plain], 'this must be an expression');
const expression: z.ZodType<Expression> = z.lazy(() =>
  z.union([source, atMost(50, expression)], 'this must be an expression, or named expressions'),
);

const units: Record<string, number> = { s: 1000, m: 60_000, h: hourMs, d: dayMs };
const durationHelp = 'a duration is written like 30s, 15m, 2h or 7d';
const duration = z
  .string(durationHelp)
  .regex(/^[1-9]\d{0,6}[smhd]$/, durationHelp)
  .transform((written) => Number.parseInt(written, 10) * (units[written.slice(-1)] ?? 0))
  .refine((ms) => ms <= 90 * dayMs, 'a duration may be 90d at most');

/** Stands for every language. */
export const anyLanguage = '*';
export type Words = Record<string, string>;

/** Parses by a schema that the value's own shape picks, so that errors are those of the form that was meant. */
const oneOf = <Type extends z.ZodType>(pick: (value: unknown) => Type | undefined, help = '') =>
  z.unknown().transform((value, context) => {
    const result = pick(value)?.safeParse(value);
    if (result?.success) return result.data;
    for (const issue of result?.error.issues ?? [{ code: 'custom', message: help } as const])
      context.addIssue({ ...issue });
    return z.NEVER;
  });

const byKey = <Forms extends Record<string, z.ZodType>>(forms: Forms) =>
  oneOf(
    // `Object.entries` forgets the type of each form.
    (value) => Object.entries(forms).find(([key]) => key in Object(value))?.[1] as Forms[keyof Forms] | undefined,
    `this needs one of: ${Object.keys(forms).join(', ')}`,
  );

const language = z.string().refine((tag) => languages.includes(tag), `a language is one of ${languages.join(', ')}`);

const words = (longest: number) =>
  oneOf<z.ZodType<Words>>((value) =>
    typeof value === 'object'
      ? z.record(language, text(longest)).refine((all) => Object.keys(all).length > 0, 'a text is missing')
      : z.preprocess(
          (given) => (typeof given === 'number' ? String(given) : given),
          text(longest).transform((one): Words => ({ [anyLanguage]: one })),
        ),
  );

const transition = z.strictObject({ when: source.optional(), set: atMost(50, expression).optional(), to: name });
const transitions = z.array(transition).min(1).max(20);
const next = oneOf((value) => (Array.isArray(value) ? transitions : typeof value === 'object' ? transition : name));
export type Next = z.infer<typeof next>;

export const Audience = z.enum(['customer', 'staff', 'managers', 'owners']);
export type Audience = z.infer<typeof Audience>;
export const Typed = z.enum(['text', 'number', 'amount']);
export const Screen = z.enum(['menu', 'cart', 'orders']);

const exits = { next, refused: next.optional() };
const to = Audience.default('customer');

const forms = {
  call: z.strictObject({ call: z.string(), args: expression.default({}), save: name.optional(), ...exits }),
  say: z.strictObject({ say: words(3000), to, button: Screen.optional(), ...exits }),
  ask: z
    .strictObject({
      ...{ ask: words(3000), to, save: name, within: duration.prefault('1d'), unanswered: next, ...exits },
      buttons: z
        .record(z.string().regex(/^\w{1,40}$/, 'a value is up to 40 letters, digits and "_"'), words(40))
        .refine((all) => Object.keys(all).length > 0 && Object.keys(all).length <= 12, 'there may be 1 to 12')
        .optional(),
      answer: Typed.optional(),
      min: z.int().min(0).optional(),
      max: z.int().min(0).optional(),
    })
    .refine(({ buttons, answer }) => !buttons !== !answer, 'a question has either "buttons" or "answer"')
    .refine(({ min = 0, max = Infinity }) => min <= max, { path: ['max'], error: 'it is below "min"' })
    .refine(
      ({ answer = 'text', min, max }) => answer !== 'text' || (min ?? max) === undefined,
      '"min" and "max" are for a number or an amount',
    ),
  webhook: z.strictObject({
    webhook: z
      .url({ protocol: /^https?$/, error: 'this must be an https:// address' })
      .max(500)
      .refine((url) => !URL.parse(url)?.username && !URL.parse(url)?.password, 'an address may not hold a password')
      // As it is sent, so that an owner approves no look-alike letters.
      .transform((url) => new URL(url).href),
    data: atMost(50, source).default({}),
    personal: atMost(20, source).default({}),
    ...exits,
  }),
  wait: z.strictObject({ wait: duration, next }),
  choose: z.strictObject({ choose: transitions }),
  end: z.strictObject({ end: name }),
};
export type StateOf<Kind extends keyof typeof forms> = z.infer<(typeof forms)[Kind]>;
export type State = StateOf<keyof typeof forms>;

const Trigger = byKey({
  // `Object.keys` forgets which keys they are.
  event: z.strictObject({ event: z.enum(Object.keys(shopEvents) as ShopEvent[]) }),
  command: z.strictObject({
    command: z
      .string()
      .regex(/^[a-z][a-z\d_]{0,31}$/, 'a command is up to 32 small letters, digits and "_", with no "/"'),
    label: words(100),
    for: Audience.default('customer'),
  }),
  every: z
    .strictObject({
      every: z.enum(['day', 'week', 'month']),
      at: z.iso.time({ precision: -1, error: 'a time is written like 09:30' }),
      day: z.int().min(1).default(1),
    })
    .refine(({ every, day }) => day <= { day: 1, week: 7, month: 28 }[every], {
      path: ['day'],
      error: 'a week has days 1 (Monday) to 7, and a month 1 to 28',
    }),
});
export type Trigger = z.infer<typeof Trigger>;

const scalars = { text: z.string(), number: z.int(), amount: z.int(), bool: z.boolean(), personal: reference };
const Scalar = z.keyof(z.object(scalars));
export const typeNamed = (type: z.infer<typeof Scalar>) => scalars[type];

const fieldType = oneOf<z.ZodType<z.ZodType>>((value) =>
  Array.isArray(value)
    ? z.tuple([Scalar]).transform(([type]) => z.array(typeNamed(type)))
    : Scalar.transform(typeNamed),
);

const Limits = z.strictObject({
  /** For each customer. */
  runsPerHour: z.int().min(1).max(600).default(60),
  messagesPerDay: z.int().min(1).max(100).default(10),
  staffMessagesPerDay: z.int().min(1).max(2000).default(200),
  steps: z.int().min(10).max(1000).default(100),
});
export type Limits = z.infer<typeof Limits>;

/** A flow as an owner writes it. It starts in its first state. */
export const FlowFile = z.strictObject({
  name: FlowName,
  description: text(300).optional(),
  on: Trigger,
  fields: atMost(50, fieldType).default({}),
  limits: Limits.prefault({}),
  states: atMost(100, byKey(forms)).refine((all) => Object.keys(all).length > 0, 'a flow needs a state'),
});
export type FlowFile = z.infer<typeof FlowFile>;
