import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { features, wrongImports } from './import-rule.ts';

test.each([
  ['bot/src/a.ts', "import { replay } from '@tillroll/server';", 'only types'],
  ['miniapp/src/a.tsx', "import { type Api } from '@tillroll/server';", 'only types'],
  ['server/src/a.ts', "export * from '@tillroll/bot';", 'nothing from bot'],
  ['bot/src/a.ts', "await import('../../server/src/index.ts');", 'by its name'],
  ['server/src/runtime/a.ts', "import type { Shop } from '../shop/shop.ts';", 'nothing of the shop'],
  ['server/src/shop/payments/a.ts', "import { getOrder } from '../orders/order.ts';", 'orders is above payments'],
  ['server/src/shop/orders/a.ts', "import Stripe from 'stripe';", 'behind an interface'],
  ['shared/src/a.ts', "import 'node:fs';", 'no I/O'],
])('%s may not say %s', (file, source, reason) => {
  expect(wrongImports(file, source)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ['bot/src/a.ts', "import type { Api } from '@tillroll/server';"],
  ['server/src/shop/orders/a.ts', "import { lockBill } from '../payments/bills.ts';"],
])('%s may say %s', (file, source) => {
  expect(wrongImports(file, source)).toEqual([]);
});

test('the rule lists the features that the shop assembles, in its order', () => {
  const cwd = join(import.meta.dirname, '../../server/src/shop');
  const folders = (pattern) => new Set(globSync(pattern, { cwd }).map((file) => dirname(file)));
  const listed = readFileSync(join(cwd, 'features.ts'), 'utf8').match(/\w+(?=Feature,$)/gm);
  const assembled = listed.map((name) => name.replace(/[A-Z]/g, '-$&').toLowerCase());
  expect(new Set(features)).toEqual(folders('*/*.ts'));
  expect(features.filter((name) => folders('*/index.ts').has(name))).toEqual(assembled);
});
