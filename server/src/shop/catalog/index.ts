import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { addKeysTool, saveProduct } from './edit.ts';
import { downloadPictures } from './pictures.ts';

export function catalogFeature(shop: Shop): Feature {
  const tools = [saveProduct, addKeysTool(shop.keyFor)];
  return {
    tools,
    rules: [
      allow(
        'managers-keep-the-catalog',
        tools.map(({ name }) => name),
        has('catalog'),
      ),
    ],
    jobs: [{ name: 'pictures', everyMs: 5000, run: () => downloadPictures(shop) }],
  };
}
