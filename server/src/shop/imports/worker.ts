import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import type { ImportedProduct } from '../catalog/files/product.ts';
import { readCatalog } from '../catalog/files/read.ts';
import { writeCatalog } from '../catalog/files/write.ts';
import { isDigital, parsePages, type StoredProduct } from '../catalog/import.ts';
import { isUrl } from '../catalog/pictures.ts';
import type { TakenPictures } from './pictures.ts';
import { planImport } from './plan.ts';
import type { ImportOptions } from './report.ts';

interface Job {
  /** The shop's products. */
  pages: string[];
  currency: string;
}

const withPictures = (items: ImportedProduct[], sourceOf: (name: string) => string | undefined) =>
  items.map((item) => ({
    ...item,
    pictures: item.pictures.flatMap((name) => sourceOf(name) ?? []),
    variants: item.variants.map((it) => ({ ...it, picture: (it.picture && sourceOf(it.picture)) || null })),
  }));

/** Only the main thread has the database, so it is sent the pictures' names. URLs are fetched later. */
async function askForPictures(items: ImportedProduct[], port: MessagePort) {
  const named = items.flatMap((item) => [...item.pictures, ...item.variants.flatMap(({ picture }) => picture ?? [])]);
  port.postMessage([...new Set(named)].filter((name) => !isUrl(name)));
  const { sources, problems }: TakenPictures = (await once(port, 'message'))[0];
  return { items: withPictures(items, (name) => (isUrl(name) ? name : sources.get(name))), problems };
}

export async function plan(job: Job & { parts: Uint8Array[]; options: ImportOptions; port: MessagePort }) {
  const { pages, currency, parts, options, port } = job;
  const catalog = await readCatalog(Buffer.concat(parts), { currency, map: options.map });
  const { items, problems } =
    options.pictures && catalog.problems.every(({ severity }) => severity === 'warning')
      ? await askForPictures(catalog.products, port)
      : { items: withPictures(catalog.products, () => undefined), problems: [] };
  const pictured = { ...catalog, products: items, problems: [...catalog.problems, ...problems] };
  return planImport(pictured, parsePages(pages), currency, options.stock);
}

/** A file has the category's titles among each product's translations. */
function translationsOf({ translations, titles }: StoredProduct) {
  const languages = Object.keys({ ...translations, ...titles });
  return Object.fromEntries(
    languages.map((language) => [language, { ...translations[language], category: titles[language] }]),
  );
}

/** Digital goods go out as drafts: the file has no Stars price, so another shop would offer them for nothing. */
export async function write({ pages, currency }: Job) {
  const products = parsePages(pages).map((product) => ({
    ...product,
    hidden: product.hidden || isDigital(product),
    translations: translationsOf(product),
  }));
  return writeCatalog(products, { currency });
}
