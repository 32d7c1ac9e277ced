import canonicalize from 'canonicalize';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonical } from './json.ts';

test('canonical JSON is the same as that of the reference implementation of RFC 8785', async () => {
  const key = fc.oneof(fc.string({ unit: 'binary' }), fc.nat().map(String), fc.constantFrom('__proto__', 'toJSON'));
  const value = fc.dictionary(key, fc.jsonValue({ stringUnit: 'binary' }), { maxKeys: 300 });
  await fc.assert(
    fc.property(value, (object) => void expect(canonical(object)).toBe(canonicalize(object))),
    { seed: 1, numRuns: 500 },
  );
});

test('text is refused exactly when it has a lone surrogate', async () => {
  const text = fc.string({ unit: fc.constantFrom('\\', 'ud800', 'a', '\ud83d', '\ude00', '"') });
  await fc.assert(
    fc.property(text, (one) => {
      if (one.isWellFormed()) expect(canonical({ [one]: one })).toBe(canonicalize({ [one]: one }));
      else for (const value of [[one], { [one]: 1 }]) expect(() => canonical(value)).toThrow('well-formed');
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('sorting leaves the given value as it was, and reaches what toJSON returns', () => {
  const value = { list: [{ b: new Date(0), a: undefined }], made: { toJSON: () => ({ z: 1, 9: 2, 10: 3 }) } };
  const before = JSON.stringify(value);
  expect(canonical(value)).toBe('{"list":[{"b":"1970-01-01T00:00:00.000Z"}],"made":{"10":3,"9":2,"z":1}}');
  expect(JSON.stringify(value)).toBe(before);
});

test.each([Number.NaN, Infinity, 1n, Symbol(), () => 1])('%s is refused', (value) => {
  expect(() => canonical({ value })).toThrow();
});
