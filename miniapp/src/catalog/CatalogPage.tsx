import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Globe, MessageCircle, ReceiptText, SearchX, Store } from 'lucide-react';
import { type ReactNode, Suspense, useDeferredValue, useEffect, useState } from 'react';
import { cache, itemsOf } from '../api/cache.ts';
import { meQuery, useRights, useShop } from '../api/session.ts';
import type { Product } from '../api/types.ts';
import { useCart } from '../cart/cart.ts';
import { partsOf } from '../cart/changes.ts';
import { useTexts } from '../i18n.ts';
import { ordersQuery } from '../orders/queries.ts';
import { go } from '../router.ts';
import { LanguageSheet } from '../shell/LanguageSheet.tsx';
import { ClosedNotice } from '../shell/schedule.tsx';
import { StaffMenu } from '../staff/lazy.ts';
import { IconButton } from '../ui/Button.tsx';
import { MainButton } from '../ui/chrome.ts';
import { SearchField } from '../ui/fields.tsx';
import { Page } from '../ui/Page.tsx';
import { useSearch } from '../ui/settled.ts';
import { NextPage, Notice, Placeholder, Waiting } from '../ui/states.tsx';
import { CategoryStrip } from './CategoryStrip.tsx';
import { ProductCard } from './ProductCard.tsx';
import { categoriesQuery, productsQuery } from './queries.ts';
import './catalog.css';

/** As many as are in view or one swipe away. */
const prefetchedCategories = 6;
const cardsInView = 6;

export function CatalogPage() {
  const { t } = useTexts();
  const { name } = useShop();
  const isStaff = useRights().includes('orders');
  const blocked = useQuery(meQuery).data?.blocked;
  const categories = useQuery(categoriesQuery).data;
  const { typed, setTyped, q } = useSearch();
  const [category, setCategory] = useState('');
  const [choosingLanguage, setChoosingLanguage] = useState(false);

  useEffect(() => {
    void cache.prefetchInfiniteQuery(ordersQuery);
    for (const category of categories?.items.slice(0, prefetchedCategories) ?? [])
      void cache.prefetchInfiniteQuery(productsQuery({ q: '', category }));
  }, [categories]);

  function search(words: string) {
    if (!typed) setCategory('');
    setTyped(words);
  }

  const actions = (
    <>
      <IconButton icon={ReceiptText} label={t('app:orders.title')} onClick={() => go({ page: 'orders' })} />
      <IconButton icon={MessageCircle} label={t('app:support.title')} onClick={() => go({ page: 'support' })} />
      <IconButton icon={Globe} label={t('app:language.title')} onClick={() => setChoosingLanguage(true)} />
    </>
  );
  return (
    <Page title={name} actions={actions}>
      <Suspense>{isStaff && <StaffMenu />}</Suspense>
      <ClosedNotice />
      {blocked && <Notice tone="warning">{t('app:blocked')}</Notice>}
      <SearchField label={t('app:catalog.search')} value={typed} onChange={search} />
      {categories && categories.items.length > 1 && (
        <div className="categories">
          <CategoryStrip categories={categories} value={category} onChange={setCategory} />
        </div>
      )}
      <Products q={q} category={category} />
      <CartButton />
      {choosingLanguage && <LanguageSheet onClose={() => setChoosingLanguage(false)} />}
    </Page>
  );
}

const skeleton = (
  <div className="products" aria-busy="true">
    {[1, 2, 3, 4].map((key) => (
      <div key={key} className="product-card skeleton" />
    ))}
  </div>
);

function Products(filter: { q: string; category: string }) {
  const { t } = useTexts();
  const query = useInfiniteQuery(productsQuery(filter));
  const products = itemsOf(query);
  if (!products || (query.isPlaceholderData && query.isPaused)) return <Waiting query={query} skeleton={skeleton} />;
  if (products.length === 0) {
    return filter.q ? (
      <Placeholder icon={SearchX} title={t('app:catalog.noMatch')} text={t('app:catalog.noMatchText')} />
    ) : (
      <Placeholder icon={Store} title={t('app:catalog.empty')} text={t('app:catalog.emptyText')} />
    );
  }
  return <Grid products={products} busy={query.isPlaceholderData} below={<NextPage query={query} />} />;
}

/** The cards that a phone has room for are drawn first, and the rest a moment later. */
function Grid({ products, busy, below }: { products: Product[]; busy: boolean; below: ReactNode }) {
  const whole = useDeferredValue(true, false);
  return (
    <>
      <div className="products" aria-busy={busy}>
        {(whole ? products : products.slice(0, cardsInView)).map((product) => (
          <ProductCard key={product.id} product={product} />
        ))}
      </div>
      {whole && below}
    </>
  );
}

function CartButton() {
  const { t, money } = useTexts();
  const amount = partsOf(useCart())
    .map(({ subtotal, currency }) => money(subtotal, currency))
    .join(' + ');
  return amount && <MainButton text={t('app:cart.view', { amount })} onClick={() => go({ page: 'cart' })} />;
}
