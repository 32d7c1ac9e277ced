import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // Installing the package takes minutes and a registry, so it is a run of its own.
    include:
      mode === 'package'
        ? ['tests/package/*.check.ts']
        : ['{bot,cli,locales,miniapp,sandbox,server,shared,tests}/**/*.test.ts'],
    globalSetup: 'tests/support/global-setup.ts',
    // Tests start servers and browsers of their own, so each worker keeps a core busy.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 }, requireAssertions: true },
  },
}));
