import { alternatives, inStock } from '@tillroll/shared';
import type { Product, Variant } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { Picker } from '../ui/choices.tsx';
import { Section } from '../ui/list.tsx';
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
        const leadsTo = alternatives(product.variants, variant, option);
        return (
          <div key={name} className="option padded">
            <h2>{name}</h2>
            <Picker
              look="chips"
              label={name}
              options={[...leadsTo].map(([value, other]) => ({
                value,
                text: value,
                struck: inStock(other) ? undefined : t('soldOut'),
              }))}
              value={variant.values[option]}
              onChange={(value) => onChange(leadsTo.get(value) ?? variant)}
            />
          </div>
        );
      })}
    </Section>
  );
}
