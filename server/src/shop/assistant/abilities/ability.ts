import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import type { Sender } from '../../../runtime/index.ts';
import type { Person, Right } from '../../access.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';

/** A model at work for a person. */
export interface Caller {
  shop: Shop;
  person: Person;
  /** Has the origin `model`, so the gate holds every change for the person to confirm. */
  sender: Sender;
  /** Names the session that a change starts, so that a repeat starts no second one. */
  key: string;
  settings: Settings;
}

/** Something that the assistant and MCP clients can do. */
export interface Ability<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Only those who have it are offered the ability. For a change the gate still decides. */
  right?: Right;
  changes?: true;
  /** A read returns its fields by name, and never a person's name, phone, address or notes. */
  run(input: z.output<Input>, caller: Caller): Promise<unknown>;
}

export const ability = <Input extends z.ZodObject>(definition: Ability<Input>) => definition;

/** Models reckon badly with milliseconds, so they read and write the shop's own clock. */
export const LocalTime = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/)
  .describe("On the shop's clock, such as 2027-03-28T09:30");

export const localTime = (at: number, { timezone }: Settings) =>
  Temporal.Instant.fromEpochMilliseconds(at)
    .toZonedDateTimeISO(timezone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' });
