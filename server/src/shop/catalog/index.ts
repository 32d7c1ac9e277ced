import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { orderCategories, renameCategory, translateCategory } from './categories.ts';
import { saveProduct } from './edit.ts';
import { addKeysTool } from './key-pools.ts';
import { downloadPictures } from './pictures.ts';
import { removeProduct, setSoldOut } from './sale.ts';

export function catalogFeature(shop: Shop): Feature {
  const tools = [
    saveProduct,
    removeProduct,
    renameCategory,
    translateCategory,
    orderCategories,
    addKeysTool(shop.keyFor),
  ];
  return {
    tools: [...tools, setSoldOut],
    rules: [
      allow('staff-mark-sold-out', [setSoldOut.name], has('fulfil')),
      allow(
        'managers-keep-the-catalog',
        tools.map(({ name }) => name),
        has('catalog'),
      ),
    ],
    jobs: [{ name: 'pictures', everyMs: 60_000, wakeOn: 'catalog', run: () => downloadPictures(shop) }],
  };
}
