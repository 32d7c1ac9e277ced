import { inStock, offered } from '@tillroll/shared';
import { useState } from 'react';
import type { CartLine, Product } from '../../api/types.ts';
import { draftLine, mostUnits } from '../../cart/changes.ts';
import { chosenIn, ExtraGroup } from '../../catalog/ExtraGroup.tsx';
import { Options } from '../../catalog/Options.tsx';
import { Stepper } from '../../ui/Button.tsx';
import { Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useOfficeTexts } from '../texts.ts';

interface Props {
  product: Product;
  onAdd: (line: CartLine, units: number) => void;
  onClose: () => void;
}

/** Asks for a product's variant, extras and quantity. */
export function ItemSheet({ product, onAdd, onClose }: Props) {
  const { t, money } = useOfficeTexts();
  const [variant, setVariant] = useState(offered(product.variants)[0]);
  const [extras, setExtras] = useState<string[]>([]);
  const [units, setUnits] = useState(1);
  if (!variant) return null;
  const { title, currency } = product;
  const line = draftLine(product, variant, extras);
  const unmet = product.extras.find((group) => chosenIn(group, extras).length < group.min);
  const obstacle = inStock(variant) ? unmet && t('app:product.choose', { name: unmet.title }) : t('soldOut');
  const text = obstacle ?? t('office-orders:sale.add', { amount: money(line.unitPrice * units, currency) });
  return (
    <Sheet
      title={title}
      onClose={onClose}
      action={{ text, disabled: obstacle !== undefined, onClick: () => onAdd(line, units) }}
    >
      <Options product={product} variant={variant} onChange={setVariant} />
      {product.extras.map((group) => (
        <ExtraGroup key={group.choices[0]?.id} {...{ group, currency, extras }} onChange={setExtras} />
      ))}
      <Section>
        <Cell
          title={t('app:product.quantity')}
          after={
            <Stepper name={title} value={units} min={1} max={variant.available ?? mostUnits} onChange={setUnits} />
          }
        />
      </Section>
    </Sheet>
  );
}
