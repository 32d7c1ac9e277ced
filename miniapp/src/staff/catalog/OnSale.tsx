import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { describe } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Notice } from '../../ui/states.tsx';
import { productApi, type Stocked } from './queries.ts';
import { useCatalogTexts } from './texts.ts';
import '../../ui/switch.css';

/** A product's sold-out switch or, if it has variants, a button that opens theirs. */
export function OnSale({ product: { id, title, variants } }: { product: Stocked }) {
  const { t } = useCatalogTexts();
  const [open, setOpen] = useState(false);
  const mark = useMutation({
    scope: { id: 'soldOut' },
    mutationFn: (json: { variant?: number; soldOut: boolean }) =>
      productApi['sold-out'].$put({ param: { id: String(id) }, json }),
    onSuccess: () => refresh('catalog'),
  });
  const wanted = mark.isPending ? mark.variables : undefined;
  const onSale = variants
    .filter((one) => !(wanted && (wanted.variant ?? one.id) === one.id ? wanted : one).soldOut)
    .map((one) => one.id);

  function toggle(name: string, variant?: number) {
    const checked = variant === undefined ? onSale.length > 0 : onSale.includes(variant);
    return (
      <input
        type="checkbox"
        className="switch"
        aria-label={t('list.onSaleOf', { name })}
        checked={checked}
        onChange={() => mark.mutate({ variant, soldOut: checked })}
      />
    );
  }

  if (variants.length === 1) return toggle(title);
  const share = `${onSale.length}/${variants.length}`;
  return (
    <>
      <Button quiet aria-label={`${t('list.onSaleOf', { name: title })}, ${share}`} onClick={() => setOpen(true)}>
        {share}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {mark.error && <Notice tone="danger">{describe(mark.error)}</Notice>}
          <Section>
            <Cell title={t('list.onSale')} after={toggle(title)} />
          </Section>
          <Section title={t('variants.title')} footer={t('list.soldOutHelp')}>
            {variants.map(({ id, values, stock }) => (
              <Cell
                key={id}
                title={values.join(' · ')}
                subtitle={stock !== null && t('list.inStock', { units: stock })}
                after={toggle(values.join(' · '), id)}
              />
            ))}
          </Section>
        </Sheet>
      )}
    </>
  );
}
