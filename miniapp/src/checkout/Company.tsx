import { Building2 } from 'lucide-react';
import { useState } from 'react';
import type { Cart } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { ButtonCell } from '../ui/list.tsx';
import { ChoicesSheet } from './ChoicesSheet.tsx';

export function Company({ choices: { company, taxId } }: { choices: Cart['choices'] }) {
  const { t } = useTexts();
  const [open, setOpen] = useState(false);
  const title = t('app:checkout.company');
  const subtitle = [company, taxId].filter(Boolean).join(', ');
  return (
    <>
      <ButtonCell icon={Building2} title={title} subtitle={subtitle} onClick={() => setOpen(true)} />
      {open && (
        <ChoicesSheet
          title={title}
          footer={t('app:checkout.companyFooter')}
          fields={[
            { name: 'company', label: t('app:checkout.companyName'), saved: company, maxLength: 200 },
            { name: 'taxId', label: t('app:checkout.taxId'), saved: taxId, maxLength: 60 },
          ]}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
