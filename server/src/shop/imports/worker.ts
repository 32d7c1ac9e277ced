import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import type { ImportedProduct } from '../catalog/files/product.ts';
import { readCatalog } from '../catalog/files/read.ts';
import { writeCatalog } from '../catalog/files/write.ts';
import { isDigital, type NamedProduct, parsePages, type StoredProduct } from '../catalog/import.ts';
import { isUrl } from '../catalog/pictures.ts';
import { matchProducts } from './match.ts';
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

/** Only the main thread has the database. It is asked once, to store these pictures and to read these products. */
export interface Question {
  pictures: string[];
  products: number[];
}

/** Those that are not URLs, which are fetched later. */
function pictureNames(items: ImportedProduct[]) {
  const named = items.flatMap((item) => [...item.pictures, ...item.variants.flatMap(({ picture }) => picture ?? [])]);
  return [...new Set(named)].filter((name) => !isUrl(name));
}

/** `pages` has only the products' names, so that a short file costs little in a large shop. */
export async function plan(job: Job & { parts: Uint8Array[]; options: ImportOptions; port: MessagePort }) {
  const { pages, currency, parts, options, port } = job;
  const catalog = await readCatalog(Buffer.concat(parts), { currency, map: options.map });
  const items = catalog.problems.every(({ severity }) => severity === 'warning') ? catalog.products : [];
  const matches = matchProducts(items, parsePages<NamedProduct & { id: number }>(pages), catalog.ownHandles);
  port.postMessage({
    pictures: options.pictures ? pictureNames(items) : [],
    products: matches.flatMap((match) => match?.id ?? []),
  } satisfies Question);
  const [{ sources, problems }, inFull]: [TakenPictures, string[]] = (await once(port, 'message'))[0];
  const products = withPictures(catalog.products, (name) =>
    options.pictures && isUrl(name) ? name : sources.get(name),
  );
  const stored = new Map(parsePages(inFull).map((product) => [product.handle, product]));
  const pictured = { ...catalog, products, problems: [...catalog.problems, ...problems] };
  return planImport(
    pictured,
    matches.map((match) => match && stored.get(match.handle)),
    currency,
    options.stock,
  );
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
