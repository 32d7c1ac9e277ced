import { useState } from 'react';
import { useShop } from '../api/session.ts';
import { useTexts } from '../i18n.ts';
import { Section } from '../ui/list.tsx';
import { Sheet } from '../ui/Sheet.tsx';

export function Terms() {
  const { t } = useTexts();
  const { terms } = useShop();
  const [open, setOpen] = useState(false);
  if (!terms) return null;
  return (
    <>
      {t('app:checkout.accepts')}{' '}
      <button type="button" className="link" onClick={() => setOpen(true)}>
        {t('app:checkout.readTerms')}
      </button>
      {open && (
        <Sheet title={t('app:checkout.terms')} onClose={() => setOpen(false)}>
          <Section>
            <p className="prose padded" dir="auto">
              {terms}
            </p>
          </Section>
        </Sheet>
      )}
    </>
  );
}
