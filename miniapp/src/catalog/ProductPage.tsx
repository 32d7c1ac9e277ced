import { useQuery } from '@tanstack/react-query';
import { fewUnits, inStock, offered } from '@tillroll/shared';
import { useState } from 'react';
import { isRefusal } from '../api/client.ts';
import type { Product, Variant } from '../api/types.ts';
import { useCart, useSetLine } from '../cart/cart.ts';
import { draftLine, isDigital, roomFor } from '../cart/changes.ts';
import { useTexts } from '../i18n.ts';
import { goBack } from '../router.ts';
import { vibrate } from '../telegram.ts';
import { Stepper } from '../ui/Button.tsx';
import { MainButton } from '../ui/chrome.ts';
import { Badge, Cell, Section } from '../ui/list.tsx';
import { Page } from '../ui/Page.tsx';
import { WaitingPage } from '../ui/states.tsx';
import { chosenIn, ExtraGroup } from './ExtraGroup.tsx';
import { Gallery } from './Gallery.tsx';
import { Options } from './Options.tsx';
import { Price } from './Price.tsx';
import { productQuery } from './queries.ts';
import { ShareLink } from './ShareLink.tsx';
import './product.css';

export function ProductPage({ id }: { id: number }) {
  const query = useQuery(productQuery(id));
  const [chosen, setChosen] = useState<number>();
  const product = isRefusal(query.error) ? undefined : query.data;
  const variant = product && (product.variants.find(({ id }) => id === chosen) ?? offered(product.variants)[0]);
  if (!product || !variant) return <WaitingPage query={query} />;
  return (
    <Page>
      <div className="product">
        <Gallery product={product} shown={variant.picture} />
        <Summary product={product} variant={variant} />
      </div>
      <Options product={product} variant={variant} onChange={({ id }) => setChosen(id)} />
      <Purchase product={product} variant={variant} />
      <ShareLink id={id} />
    </Page>
  );
}

interface Props {
  product: Product;
  variant: Variant;
}

function Summary({ product, variant }: Props) {
  const { t } = useTexts();
  const units = variant.available ?? Number.POSITIVE_INFINITY;
  return (
    <div className="product-summary">
      <h1>{product.title}</h1>
      <div className="product-offer">
        <Price variant={variant} currency={product.currency} />
        {units === 0 && <Badge tone="muted">{t('soldOut')}</Badge>}
        {units > 0 && units <= fewUnits && <Badge tone="warning">{t('app:product.few', { units })}</Badge>}
        {isDigital(product) && <Badge>{t('app:product.digital')}</Badge>}
      </div>
      {product.description && (
        <p className="prose" dir="auto">
          {product.description}
        </p>
      )}
    </div>
  );
}

/** The extras, the quantity and the button that adds it all to the cart. */
function Purchase({ product, variant }: Props) {
  const { t, money } = useTexts();
  const setLine = useSetLine();
  const [extras, setExtras] = useState<string[]>([]);
  const [wanted, setWanted] = useState(1);
  const { title, currency } = product;
  const line = draftLine(product, variant, extras);
  const { held, most } = roomFor(useCart(), line);
  const quantity = Math.min(wanted, most - held);
  const unmet = product.extras.find((group) => chosenIn(group, extras).length < group.min);

  function obstacle() {
    if (!inStock(variant)) return t('soldOut');
    if (quantity < 1) return t('app:product.allInCart');
    return unmet && t('app:product.choose', { name: unmet.title });
  }

  function add() {
    vibrate('success');
    setLine({ line: { ...line, quantity: held + quantity }, currency });
    goBack();
  }

  return (
    <>
      {product.extras.map((group) => (
        <ExtraGroup key={group.choices[0]?.id} group={group} currency={currency} extras={extras} onChange={setExtras} />
      ))}
      {quantity > 0 && (
        <Section>
          <Cell
            title={t('app:product.quantity')}
            subtitle={held > 0 && t('app:catalog.inCart', { units: held })}
            after={<Stepper name={title} value={quantity} min={1} max={most - held} onChange={setWanted} />}
          />
        </Section>
      )}
      <MainButton
        text={obstacle() ?? t('app:product.add', { amount: money(line.unitPrice * quantity, currency) })}
        disabled={obstacle() !== undefined}
        onClick={add}
      />
    </>
  );
}
