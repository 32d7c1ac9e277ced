import { useInfiniteQuery } from '@tanstack/react-query';
import { FileUp, Package, Plus } from 'lucide-react';
import { useState } from 'react';
import { itemsOf } from '../../api/cache.ts';
import { useRights } from '../../api/session.ts';
import { go } from '../../router.ts';
import { Picker } from '../../ui/choices.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { useSearch } from '../../ui/settled.ts';
import { NextPage, Placeholder, Waiting } from '../../ui/states.tsx';
import { ProductRow } from './ProductRow.tsx';
import { type Shelf, stockQuery } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

const shelves = ['all', 'soldOut', 'low', 'hidden'] as const;

export function ProductsPage() {
  const { t } = useCatalogTexts();
  const mayEdit = useRights().includes('catalog');
  const { typed, setTyped, q } = useSearch();
  const [show, setShow] = useState<Shelf>('all');
  const query = useInfiniteQuery(stockQuery({ q, show }));
  const products = itemsOf(query);
  const narrowed = q !== '' || show !== 'all';
  return (
    <Page title={t('products')}>
      <SearchField label={t('list.search')} value={typed} onChange={setTyped} />
      <Picker
        look="strip"
        label={t('list.show')}
        options={shelves.map((value) => ({ value, text: t(`list.shelf.${value}`) }))}
        value={show}
        onChange={setShow}
      />
      {mayEdit && (
        <Section>
          <ButtonCell tone="accent" icon={Plus} title={t('list.add')} onClick={() => go({ page: 'editProduct' })} />
          {products?.length === 0 && !narrowed && (
            <ButtonCell tone="accent" icon={FileUp} title={t('list.import')} onClick={() => go({ page: 'transfer' })} />
          )}
        </Section>
      )}
      {!products && <Waiting query={query} />}
      {products?.length === 0 && <Placeholder icon={Package} title={t(narrowed ? 'list.noMatch' : 'list.none')} />}
      {products && products.length > 0 && (
        <Section title={t(`list.shelf.${show}`)} aside={t('list.onSale')}>
          {products.map((product) => (
            <ProductRow key={product.id} product={product} mayEdit={mayEdit} />
          ))}
        </Section>
      )}
      <NextPage query={query} />
    </Page>
  );
}
