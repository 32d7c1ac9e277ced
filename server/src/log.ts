import { LRUCache } from 'lru-cache';
import { type DestinationStream, pino } from 'pino';
import { isOutage } from './database/outage.ts';

const repeats = { most: 3, withinMs: 60_000 };

/** What must not be in any line, whoever put it there. No pattern crosses the end of a JSON string. */
const secrets: [RegExp, string][] = [
  [/\d{5,}(?::|%3A)[\w-]{20,}/gi, '[bot token]'],
  [/\b(?:[sr]k_(?:live|test)|whsec)_[\w*]+/g, '[Stripe key]'],
  [/\bBearer [\w.~+/=-]+/g, 'Bearer [token]'],
  [/:\/\/[^\s"\\/]*@/g, '://[login]@'],
  [/(:\/\/[^\s"\\?#]*)[?#][^\s"\\]*/g, '$1?[query]'],
];

const scrub = (line: string) => secrets.reduce((text, [secret, mark]) => text.replace(secret, mark), line);

/** A failed query's wrapper lists its parameters, and parsers and PostgreSQL's data errors quote their input. */
function safeMessage(error: Error, code: string | undefined) {
  if ('params' in error) return 'A query failed';
  return error instanceof SyntaxError || code?.startsWith('22') ? error.message.replace(/".*"/s, '"…"') : error.message;
}

/** An error as its first cause's kind, code and message, and where it was thrown. No other property is kept. */
export function describeError(error: unknown): { type: string; code?: string; message: string; stack?: string } {
  if (!(error instanceof Error)) return { type: typeof error, message: 'Something other than an error was thrown' };
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).split('\n');
  const stack = frames?.filter((line) => line.startsWith('    at ')).join('\n');
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  if (inner instanceof Error) return { ...describeError(inner), stack };
  const code = 'code' in error ? String(error.code) : undefined;
  return { type: error.constructor.name, code, message: safeMessage(error, code), stack };
}

/** JSON lines with no secret in them. A failure that repeats is written a few times a minute, and the rest counted. */
export function createLog(destination: DestinationStream) {
  const recent = new LRUCache<string, { since: number; count: number }>({ max: 1000 });

  /** How many like it were left out before this one, or nothing if this one is left out too. */
  function admit(key: string) {
    const [last, now] = [recent.get(key), performance.now()];
    if (last && now - last.since < repeats.withinMs) return ++last.count <= repeats.most ? 0 : undefined;
    recent.set(key, { since: now, count: 1 });
    return Math.max(0, (last?.count ?? 0) - repeats.most);
  }

  return pino(
    {
      serializers: { err: describeError },
      hooks: {
        streamWrite: scrub,
        logMethod(args, write) {
          const [fields, message] = args;
          if (typeof fields !== 'object' || fields === null || !('err' in fields)) return write.apply(this, args);
          // Every worker fails when the database does, and all for the same reason.
          const leftOut = admit(isOutage(fields.err) ? 'outage' : `${message} ${describeError(fields.err).message}`);
          if (leftOut !== undefined) write.call(this, { ...fields, ...(leftOut > 0 && { leftOut }) }, message);
        },
      },
    },
    destination,
  );
}
