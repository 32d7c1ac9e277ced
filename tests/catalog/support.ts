import { createRequire } from 'node:module';

/** The server's own copy. */
export const sharp = createRequire(new URL('../../server/', import.meta.url))('sharp');

/** A phone's photo: large, lying on its side, and naming its owner. */
export const photo = () =>
  sharp({ create: { width: 2000, height: 1000, channels: 3, background: '#c87f3a' } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Copyright: 'Olivia' } })
    .jpeg()
    .toBuffer();

const variant = (fields = {}) => ({
  ...{ values: [], sku: null, price: 1000, compareAt: null, oversell: false, picture: null, digital: null },
  ...fields,
});

export const sizes = (...values) => ({
  options: ['Size'],
  variants: values.map((value) => variant({ values: [value] })),
});

/** Reads a product as the back office does. `save` sends it back with some fields changed. */
export async function edit(client, id = 1) {
  const opened = await client.get(`/staff/products/${id}`);
  const { product, revision } = opened;
  const save = (fields = {}) => client.put(`/staff/products/${id}`, { ...product, revision, ...fields });
  return { ...opened, save, restock: (stock) => save({ variants: [{ ...product.variants[0], stock }] }) };
}

export const titles = async (client, path) => (await client.get(path)).items.map(({ title }) => title);
