import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sources = globSync('server/src/shop/*/**/*.ts', { exclude: ['**/*.test.ts'] }).map((file) => ({
  file,
  feature: file.split('/')[3],
  code: readFileSync(file, 'utf8').replaceAll(/^\s*(\/\/|\/?\*).*/gm, ''),
}));

const matchesOf = (pattern) =>
  sources.flatMap(({ code, ...source }) => [...code.matchAll(pattern)].map(([, ...names]) => ({ ...source, names })));

test('a table is written only by its own feature, whether through Drizzle or in SQL', () => {
  const tables = matchesOf(/const (\w+) = pgTable\(\s*'(\w+)'/g);
  const writes = matchesOf(
    /(?:\.(?:insert|update|delete)\(|(?:insert into|update|delete from) (?:public\.|\$\{)?)(\w+)/g,
  );
  const owned = writes.flatMap(({ file, feature, names: [table] }) => {
    const owners = tables.filter(({ names }) => names.includes(table)).map((owner) => owner.feature);
    return owners.length > 0 ? { file, table, foreign: !owners.includes(feature) } : [];
  });
  expect(owned).toContainEqual({ file: 'server/src/shop/settings/restore.ts', table: 'settings', foreign: false });
  expect(owned.filter(({ foreign }) => foreign)).toEqual([]);
});

test('no tool runs another, which would go round the gate', () => {
  expect(matchesOf(/(\w+)\.run\(.*\bcontext\)/g)).toEqual([]);
});
