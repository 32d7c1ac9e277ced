import qs from 'qs';
import { z } from 'zod';
import { ParameterError } from '../errors.ts';

// In a form every value is text.
export const integer = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  z
    .string()
    .regex(/^-?\d+$/, 'must be an integer')
    .transform(Number)
    .pipe(z.number().min(least, `must be at least ${least}`).max(most, `must be at most ${most}`));

export const text = (most = 5000) => z.string().min(1).max(most, `must be at most ${most} characters`);

export const flag = z.enum(['true', 'false']).transform((value) => value === 'true');

/** An empty value unsets its key. */
export const metadata = z
  .record(z.string().max(40), z.string().max(500, 'values must be at most 500 characters'), {
    error: 'must be a hash with keys of at most 40 characters',
  })
  .refine((pairs) => Object.keys(pairs).length <= 50, 'must have at most 50 keys')
  .transform((pairs) => Object.fromEntries(Object.entries(pairs).filter(([, value]) => value !== '')));

export const expandable = (paths: string[]) => z.array(z.enum(paths, 'this property cannot be expanded')).optional();

const bracketed = (path: PropertyKey[]) => path.map((key, depth) => (depth ? `[${String(key)}]` : key)).join('');

function toError(issue: z.core.$ZodIssue) {
  if (issue.code === 'unrecognized_keys') {
    const param = bracketed([...issue.path, ...issue.keys.slice(0, 1)]);
    return new ParameterError(`Received unknown parameter: ${param}`, param, 'parameter_unknown');
  }
  const param = bracketed(issue.path);
  if (issue.input === undefined) {
    return new ParameterError(`Missing required param: ${param}.`, param, 'parameter_missing');
  }
  if (issue.input === '') {
    return new ParameterError(`You passed an empty string for '${param}'.`, param, 'parameter_invalid_empty');
  }
  const isInteger = 'origin' in issue && (issue.origin === 'number' || issue.message === 'must be an integer');
  const code = isInteger ? 'parameter_invalid_integer' : undefined;
  return new ParameterError(`Invalid ${param}: ${issue.message}`, param, code);
}

function parseForm(form: string) {
  try {
    return qs.parse(form, { arrayLimit: 1000, parameterLimit: 5000, plainObjects: true, throwOnLimitExceeded: true });
  } catch {
    throw new ParameterError('The request has too many parameters.');
  }
}

export function parseParams<Schema extends z.ZodType>(schema: Schema, form: string) {
  const parsed = schema.safeParse(parseForm(form), { reportInput: true });
  if (parsed.success) return parsed.data;
  // A misspelt name is also a missing one, and the misspelling is the more useful thing to hear.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw issue ? toError(issue) : parsed.error;
}
