import { inStock, offered } from '@tillroll/shared';
import { Plus } from 'lucide-react';
import { cache } from '../api/cache.ts';
import type { Product } from '../api/types.ts';
import { useCart, useSetLine } from '../cart/cart.ts';
import { draftLine, linesOf, unitsOf } from '../cart/changes.ts';
import { LineStepper } from '../cart/LineStepper.tsx';
import { useTexts } from '../i18n.ts';
import { go } from '../router.ts';
import { vibrate } from '../telegram.ts';
import { IconButton } from '../ui/Button.tsx';
import { Picture } from '../ui/Picture.tsx';
import { Price } from './Price.tsx';
import { productQuery } from './queries.ts';

export function ProductCard({ product }: { product: Product }) {
  const { t } = useTexts();
  const setLine = useSetLine();
  const { id, title, currency, variants, extras } = product;
  const units = unitsOf(linesOf(useCart()).filter((line) => line.product === id));
  const [cheapest, ...others] = [...offered(variants)].sort((a, b) => a.price - b.price);
  if (!cheapest) return null;
  const soldOut = !inStock(cheapest);
  /** With nothing to choose, it goes into the cart from here. */
  const line = variants.length === 1 && extras.length === 0 ? draftLine(product, cheapest) : undefined;

  function open() {
    cache.setQueryData(productQuery(id).queryKey, product);
    go({ page: 'product', id });
  }

  function add() {
    if (!line) return open();
    vibrate('selection');
    setLine({ line: { ...line, quantity: 1 }, currency });
  }

  return (
    <article className="product-card" aria-label={title} data-sold-out={soldOut}>
      <Picture id={product.pictures[0] ?? cheapest.picture} />
      <h2>
        <button type="button" onClick={open}>
          {title}
        </button>
      </h2>
      <Price variant={cheapest} currency={currency} from={others.some(({ price }) => price > cheapest.price)} />
      {soldOut && <span className="tag">{t('soldOut')}</span>}
      {!soldOut && !line && units > 0 && <span className="tag">{t('app:catalog.inCart', { units })}</span>}
      {!soldOut && (
        <div className="quick-add">
          {line && units > 0 ? (
            <LineStepper line={line} currency={currency} />
          ) : (
            <IconButton icon={Plus} label={t('app:catalog.add', { name: title })} onClick={add} />
          )}
        </div>
      )}
    </article>
  );
}
