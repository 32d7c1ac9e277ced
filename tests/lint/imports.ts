import { globSync, readFileSync } from 'node:fs';
import { checkedFolders, wrongImports } from './import-rule.ts';

const files = globSync(`{${checkedFolders}}/**/*.{ts,tsx}`, {
  exclude: ['**/node_modules', '**/dist', '**/*.test.ts', '**/testing.ts'],
});
const faults = files.flatMap((file) => wrongImports(file, readFileSync(file, 'utf8')));

console.log(faults.join('\n') || `The imports of ${files.length} files all point the right way.`);
process.exitCode = faults.length > 0 || files.length === 0 ? 1 : 0;
