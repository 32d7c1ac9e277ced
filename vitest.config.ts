import { defineConfig } from 'vitest/config';

/** Installing the package takes minutes and a registry, and saving a shop writes into the checkout. */
const runsOfTheirOwn: Record<string, string> = {
  package: 'tests/package/*.check.ts',
  'save-shop': 'tests/upgrade/save.ts',
};

export default defineConfig(({ mode }) => ({
  test: {
    include: [runsOfTheirOwn[mode] ?? '{bot,cli,locales,miniapp,sandbox,server,shared,tests}/**/*.test.ts'],
    globalSetup: 'tests/support/global-setup.ts',
    // Tests start servers and browsers of their own, so each worker keeps a core busy.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 }, requireAssertions: true },
  },
}));
