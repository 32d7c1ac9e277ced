import { defineConfig } from 'tsdown';
import { keepPaths } from './packaging/paths.ts';
import { carryThirdParties } from './packaging/third-parties.ts';

// Every library is bundled, but for the root package's `dependencies`, which read files of their own.
export default defineConfig({
  entry: { tillroll: 'cli/src/main.ts' },
  plugins: [keepPaths(), carryThirdParties()],
  deps: { onlyBundle: false },
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  // Some libraries tell classes apart by name.
  outputOptions: { comments: false, keepNames: true },
});
