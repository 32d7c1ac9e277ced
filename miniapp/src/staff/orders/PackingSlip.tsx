import { ClipboardList } from 'lucide-react';
import { useDownload } from '../../api/files.ts';
import { useRights } from '../../api/session.ts';
import type { Order } from '../../api/types.ts';
import { useTexts } from '../../i18n.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';

export function PackingSlip({ order: { id, number, fulfilment, ending } }: { order: Order }) {
  const { t } = useTexts();
  const rights = useRights();
  const download = useDownload();
  const isPacked = fulfilment.type === 'delivery' || fulfilment.type === 'pickup';
  if (!isPacked || ending !== null || !rights.includes('fulfil')) return null;
  return (
    <Section>
      <ButtonCell
        tone="accent"
        icon={ClipboardList}
        title={t('packingSlip')}
        onClick={() => download(`/api/staff/orders/${id}/packing-slip.pdf`, `packing-slip-${number}.pdf`)}
      />
    </Section>
  );
}
