import { TicketPercent } from 'lucide-react';
import { useState } from 'react';
import { useTexts } from '../i18n.ts';
import { ButtonCell } from '../ui/list.tsx';
import { ChoicesSheet } from './ChoicesSheet.tsx';

export function Coupon({ code, problem }: { code: string | null; problem?: string }) {
  const { t } = useTexts();
  const [open, setOpen] = useState(false);
  const title = t('app:checkout.coupon');
  return (
    <>
      <ButtonCell icon={TicketPercent} title={title} subtitle={problem} after={code} onClick={() => setOpen(true)} />
      {open && (
        <ChoicesSheet
          title={title}
          fields={[{ name: 'coupon', label: t('app:checkout.code'), saved: code, maxLength: 40 }]}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
