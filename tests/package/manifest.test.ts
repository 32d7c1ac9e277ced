import { globSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '../../cli/src/environment.ts';
import manifest from '../../package.json' with { type: 'json' };
import server from '../../server/package.json' with { type: 'json' };

test('the libraries that stay out of the bundle are installed at the versions that the server asks for', () => {
  expect(server.dependencies).toMatchObject(manifest.dependencies);
});

test('npm can read every dependency of the root, as an install from git must', () => {
  const versions = Object.values({ ...manifest.dependencies, ...manifest.devDependencies });
  expect(versions.filter((version) => !/^\^?\d/.test(version))).toEqual([]);
});

test('every file that the code finds beside itself is in the package', () => {
  const mention = /join\((checkout|import\.meta\.dirname), '([^']+)'|new URL\('([^']+)', import\.meta\.url/g;
  const sources = globSync('{bot,cli,sandbox,server,shared}/src/**/*.ts', { cwd: checkout, exclude: ['**/*.test.ts'] });
  const paths = sources.flatMap((file) =>
    [...readFileSync(join(checkout, file), 'utf8').matchAll(mention)].map(([, base, joined, url]) =>
      relative(checkout, join(checkout, base === 'checkout' ? '' : dirname(file), joined ?? url)),
    ),
  );
  const isShipped = (path) =>
    path.endsWith('.ts') || manifest.files.some((entry) => `${path}/`.startsWith(`${entry}/`));
  expect(paths).toContain('drizzle');
  // These two are looked for only in a checkout.
  expect(paths.filter((path) => !isShipped(path)).sort()).toEqual(['.demo', 'pnpm-workspace.yaml']);
});

test("the image's pg_dump is of the version of the Compose file's PostgreSQL", () => {
  const read = (name) => readFileSync(join(checkout, 'deploy', name), 'utf8');
  const [, major] = read('compose.yaml').match(/image: postgres:(\d+)/);
  expect(read('Dockerfile')).toContain(` postgresql-client-${major} `);
});
