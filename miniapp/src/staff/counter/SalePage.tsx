import { useState } from 'react';
import type { CartLine, Product } from '../../api/types.ts';
import { draftLine, keyOf, unitsOf, withQuantity } from '../../cart/changes.ts';
import { vibrate } from '../../telegram.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { useOfficeTexts } from '../texts.ts';
import { ItemSheet } from './ItemSheet.tsx';
import { PaySheet } from './PaySheet.tsx';
import { Receipt } from './Receipt.tsx';
import { Shelf } from './Shelf.tsx';
import './counter.css';

/** Rings up a sale to somebody in the shop. Its lines are kept here, apart from the seller's own cart. */
export function SalePage() {
  const { t } = useOfficeTexts();
  const [lines, setLines] = useState<CartLine[]>([]);
  const [choosing, setChoosing] = useState<Product>();
  const [paying, setPaying] = useState(false);
  const [sold, setSold] = useState<string>();

  function add(line: CartLine, units: number) {
    vibrate('selection');
    setLines((now) => withQuantity(now, line, units + unitsOf(now.filter((old) => keyOf(old) === keyOf(line)))));
    setChoosing(undefined);
  }

  function pick(product: Product) {
    const [variant, second] = product.variants;
    if (variant && !second && product.extras.length === 0) add(draftLine(product, variant), 1);
    else setChoosing(product);
  }

  function change(next: CartLine[]) {
    setLines(next);
    if (next.length === 0) setPaying(false);
  }

  function finish(id: string) {
    change([]);
    setSold(id);
  }

  return (
    <Page title={t('office-orders:sale.title')}>
      {sold ? <Receipt id={sold} onNext={() => setSold(undefined)} /> : <Shelf lines={lines} onPick={pick} />}
      {lines.length > 0 && (
        <div className="buttons sale-bar">
          <Button onClick={() => setPaying(true)}>{t('office-orders:sale.review', { units: unitsOf(lines) })}</Button>
        </div>
      )}
      {choosing && <ItemSheet product={choosing} onAdd={add} onClose={() => setChoosing(undefined)} />}
      {paying && <PaySheet lines={lines} onChange={change} onSold={finish} onClose={() => setPaying(false)} />}
    </Page>
  );
}
