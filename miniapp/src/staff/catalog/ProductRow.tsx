import { go } from '../../router.ts';
import { Badge, ButtonCell, Cell } from '../../ui/list.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { OnSale } from './OnSale.tsx';
import type { Stocked } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

export function ProductRow({ product, mayEdit }: { product: Stocked; mayEdit: boolean }) {
  const { t, money } = useCatalogTexts();
  const { id, title, variants, hidden } = product;
  const prices = variants.map(({ price }) => price);
  const price = money(Math.min(...prices), product.currency);
  const counts = variants.flatMap(({ stock }) => stock ?? []);
  const facts = [
    new Set(prices).size > 1 ? t('list.from', { price }) : price,
    counts.length > 0 && t('list.inStock', { units: counts.reduce((sum, units) => sum + units) }),
  ];
  const content = {
    before: <Picture id={product.picture} />,
    title,
    subtitle: (
      <span className="badges">
        {facts.filter(Boolean).join(' · ')}
        {variants.some(({ low }) => low) && <Badge tone="warning">{t('list.shelf.low')}</Badge>}
        {hidden && <Badge tone="muted">{t('list.hidden')}</Badge>}
      </span>
    ),
  };
  return (
    <div className="with-controls product-row">
      {mayEdit ? <ButtonCell {...content} onClick={() => go({ page: 'editProduct', id })} /> : <Cell {...content} />}
      <OnSale product={product} />
    </div>
  );
}
