import { readCatalog } from '../catalog/files/read.ts';
import { writeCatalog } from '../catalog/files/write.ts';
import { isDigital, parsePages, type StoredProduct } from '../catalog/import.ts';
import { type PicturePlaces, takePictures, withPictures } from './pictures.ts';
import { planImport } from './plan.ts';
import type { ImportOptions } from './report.ts';

interface Job {
  /** The shop's products. */
  pages: string[];
  currency: string;
}

export async function plan(job: Job & { parts: Uint8Array[]; options: ImportOptions; places: PicturePlaces }) {
  const { pages, currency, parts, options, places } = job;
  const catalog = await readCatalog(Buffer.concat(parts), { currency, map: options.map });
  const { items, problems } =
    options.pictures && catalog.problems.every(({ severity }) => severity === 'warning')
      ? await takePictures(catalog.products, places)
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
