import { ClipboardList, Store, TriangleAlert } from 'lucide-react';
import { useRights } from '../api/session.ts';
import { go } from '../router.ts';
import { ButtonCell, Section } from '../ui/list.tsx';
import { OpenOrders, Unsettled } from './office/counts.tsx';
import { useOfficeTexts } from './texts.ts';

/** The storefront's way into the back office, with short cuts to what is waiting. `office/menu.ts` lists the rest. */
export function StaffMenu() {
  const { t } = useOfficeTexts();
  const rights = useRights();
  return (
    <Section label={t('app:staff.title')}>
      <ButtonCell
        icon={ClipboardList}
        title={t('app:staff.orders')}
        after={<OpenOrders />}
        onClick={() => go({ page: 'staffOrders' })}
      />
      {rights.includes('refund') && (
        <ButtonCell
          icon={TriangleAlert}
          title={t('attention.title')}
          after={<Unsettled />}
          onClick={() => go({ page: 'attention' })}
        />
      )}
      <ButtonCell icon={Store} title={t('office-home:title')} onClick={() => go({ page: 'office' })} />
    </Section>
  );
}
