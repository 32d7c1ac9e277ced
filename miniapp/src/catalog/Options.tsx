import type { Product, Variant } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { Picker } from '../ui/choices.tsx';
import { Section } from '../ui/list.tsx';
import { inStock, switchTo } from './variants.ts';
import './product.css';

interface Props {
  product: Product;
  variant: Variant;
  onChange: (variant: Variant) => void;
}

/** A picker for each option. Every pick leads to a variant that exists. */
export function Options({ product, variant, onChange }: Props) {
  const { t } = useTexts();
  if (product.options.length === 0) return null;
  return (
    <Section>
      {product.options.map((name, option) => {
        const leadsTo = (value: string) => switchTo(product, variant, option, value);
        const values = new Set(product.variants.flatMap(({ values }) => values[option] ?? []));
        return (
          <div key={name} className="option padded">
            <h2>{name}</h2>
            <Picker
              look="chips"
              label={name}
              options={[...values].map((value) => ({
                value,
                text: value,
                struck: inStock(leadsTo(value)) ? undefined : t('soldOut'),
              }))}
              value={variant.values[option]}
              onChange={(value) => onChange(leadsTo(value))}
            />
          </div>
        );
      })}
    </Section>
  );
}
