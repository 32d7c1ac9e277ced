import { formatsOf, reportFormats, reportIntervals, reportKinds } from '@tillroll/shared';
import { z } from 'zod';
import { refusal } from '../refusal.ts';

const Day = z.iso
  .date('must be a day such as 2027-03-28')
  .refine((day) => day >= '1900' && day < '3000', 'must be in the years 1900 to 2999');

/** A missing end is today. */
export const Days = z.object({ from: Day.optional(), to: Day.optional() });

export const Kind = z.enum(reportKinds);
export const Format = z.enum(reportFormats);
export const Every = z.enum(reportIntervals);

export const Asked = Days.extend({ kind: Kind, format: Format.optional() });
export type Asked = z.infer<typeof Asked>;

export const Wanted = z.object({ kind: Kind, format: Format, from: Day, to: Day });

export function checkFormat({ kind, format }: Pick<z.infer<typeof Wanted>, 'kind' | 'format'>) {
  if (!formatsOf(kind).includes(format)) throw refusal('report_format');
}
