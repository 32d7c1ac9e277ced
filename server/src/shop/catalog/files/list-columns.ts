import { FileError } from './errors.ts';
import { bare, columnLetters, findHeader, type Header, type Headers, recogniser } from './header.ts';
import { type ColumnMap, ListField } from './list-fields.ts';

const words = (usual: string, others: string) => [usual, ...others.split(/,\s+/)] as const;

/** Usual headers in English, Russian, Ukrainian, German, Spanish, French, Italian, Portuguese, Polish and Turkish. */
export const headers: Headers<ListField> = {
  title: words(
    'Name',
    `title, product, product name, product title, item, item name, dish, название, наименование, товар, блюдо,
    название товара, наименование товара, номенклатура, назва, найменування, Bezeichnung, Produkt, Produktname, Artikel,
    Artikelname, nombre, producto, artículo, nom, produit, désignation, nome, prodotto, produto, nazwa, ürün, ürün adı`,
  ),
  price: words(
    'Price',
    `unit price, retail price, selling price, regular price, цена, стоимость, розничная цена, цена продажи, ціна,
    Preis, Verkaufspreis, precio, PVP, prix, prezzo, preço, cena, fiyat`,
  ),
  compareAt: words(
    'Old price',
    `compare-at price, was, старая цена, стара ціна, alter Preis, Streichpreis, precio anterior, ancien prix,
    prezzo precedente, preço anterior, stara cena, eski fiyat`,
  ),
  category: words(
    'Category',
    `categories, group, section, категория, раздел, группа, категорія, Kategorie, Warengruppe, categoría, catégorie,
    kategoria, kategori`,
  ),
  description: words(
    'Description',
    'описание, опис, Beschreibung, descripción, descrizione, descrição, opis, açıklama',
  ),
  sku: words(
    'SKU',
    `code, item code, product code, артикул, код, код товара, Artikelnummer, Art.-Nr., código, referencia, référence,
    codice, kod, stok kodu`,
  ),
  stock: words(
    'Stock',
    `quantity, qty, inventory, остаток, остатки, количество, кол-во, залишок, кількість, Bestand, Lagerbestand, Menge,
    existencias, cantidad, quantité, quantità, giacenza, estoque, quantidade, ilość, stok`,
  ),
  option1: words('Variant', 'option, вариант, варіант, Variante, wariant, varyant'),
  option2: words('Size', 'размер, розмір, Größe, Grösse, talla, tamaño, taille, taglia, tamanho, rozmiar, beden'),
  option3: words('Colour', 'color, цвет, колір, Farbe, couleur, colore, cor, kolor, renk'),
  pictures: words(
    'Images',
    `image, image URL, picture, pictures, photo, photos, фото, изображение, изображения, картинка, зображення, Bild,
    Bilder, imagen, imágenes, foto, immagine, imagem, zdjęcie, resim`,
  ),
  visible: words('Visible', 'published, active, видимость, опубликован, активен, sichtbar, aktiv, activo, actif'),
  currency: words('Currency', 'currency ID, валюта, Währung, moneda, devise, valuta, moeda, waluta, para birimi'),
  handle: words('Handle', 'URL, slug, URL handle'),
};

const exactly = recogniser(headers);
const unit = /\s*(?:[,(].*|(?:\s(?:in|en|в))?\s(?:[a-z]{3}|руб\.?|грн\.?|шт\.?|\p{Sc}))$/iu;

/** A header may end in its unit, as in `Price, EUR` or `Stock (pcs)`. */
function recognise(header: string) {
  const shorn = exactly(header.trim().slice(0, 100).replace(unit, ''));
  return exactly(header) ?? (shorn && ['price', 'compareAt', 'stock'].includes(shorn) ? shorn : undefined);
}

export function findListHeader(text: string, map: ColumnMap) {
  // Letters say nothing about which row is the header.
  const named = Object.values(map).flatMap((column) => (/^[A-Z]{0,2}$/.test(column) ? [] : bare(column)));
  return findHeader(text, (header) => (named.includes(bare(header)) ? header : recognise(header)));
}

function indexOf({ cells, row }: Header, column: string) {
  const byLetters = cells.findIndex((_, index) => columnLetters(index) === column);
  const index = byLetters >= 0 ? byLetters : cells.findIndex((header) => bare(header) === bare(column));
  if (index < 0) throw new FileError('no_such_column', { column }, row);
  return index;
}

/** The field of each column: as the owner mapped it, or else by its header. */
export function fieldsOf(header: Header, map: ColumnMap) {
  const fields = header.cells.map(recognise).map((field) => (field && field in map ? undefined : field));
  for (const field of ListField.options) {
    const column = map[field];
    if (column) fields[indexOf(header, column)] = field;
  }
  return fields;
}
