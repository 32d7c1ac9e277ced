import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { lowestPrice } from '@tillroll/shared';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { itemsOf } from '../../api/cache.ts';
import type { CartLine, Product } from '../../api/types.ts';
import { isDigital, unitsOf } from '../../cart/changes.ts';
import { CategoryStrip } from '../../catalog/CategoryStrip.tsx';
import { categoriesQuery, productsQuery } from '../../catalog/queries.ts';
import { SearchField } from '../../ui/fields.tsx';
import { Badge } from '../../ui/list.tsx';
import { useSearch } from '../../ui/settled.ts';
import { NextPage, Placeholder, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';

interface Props {
  lines: CartLine[];
  onPick: (product: Product) => void;
}

/** What can be sold at the counter, as tiles. A search looks in every category. */
export function Shelf({ lines, onPick }: Props) {
  const { t } = useOfficeTexts();
  const categories = useQuery(categoriesQuery).data;
  const { typed, setTyped, q } = useSearch();
  const [category, setCategory] = useState('');
  const query = useInfiniteQuery(productsQuery({ q, category: q ? '' : category }));
  const found = itemsOf(query);
  const products = found?.filter((product) => !isDigital(product));
  return (
    <>
      <SearchField label={t('app:catalog.search')} value={typed} onChange={setTyped} />
      {categories && categories.items.length > 1 && !q && (
        <CategoryStrip categories={categories} value={category} onChange={setCategory} />
      )}
      {!products && <Waiting query={query} />}
      {products?.length === 0 && !query.hasNextPage && (
        <Placeholder
          icon={SearchX}
          title={t('app:catalog.noMatch')}
          text={found?.length ? t('office-orders:sale.none') : undefined}
        />
      )}
      <div className="shelf">
        {products?.map((product) => (
          <Tile key={product.id} product={product} lines={lines} onPick={onPick} />
        ))}
      </div>
      <NextPage query={query} />
    </>
  );
}

function Tile({ product, lines, onPick }: Props & { product: Product }) {
  const { t, money, digits } = useOfficeTexts();
  const units = unitsOf(lines.filter((line) => line.product === product.id));
  const lowest = lowestPrice(product.variants);
  const amount = lowest && money(lowest.price, product.currency);
  return (
    <button type="button" disabled={!amount} data-picked={units > 0} onClick={() => onPick(product)}>
      <b>{product.title}</b>
      <span>
        {!amount ? t('soldOut') : lowest.varies ? t('app:catalog.from', { amount }) : amount}
        {units > 0 && <Badge>{digits(units)}×</Badge>}
      </span>
    </button>
  );
}
