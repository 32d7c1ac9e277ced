import { useMutation, useQuery } from '@tanstack/react-query';
import { FileDown, Trash2, Undo2 } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { read } from '../../api/client.ts';
import { useDownload } from '../../api/files.ts';
import { numbersOf } from '../../privacy/erasure.ts';
import { goBack } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Notice } from '../../ui/states.tsx';
import { toast } from '../../ui/Toast.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type Customer, customerApi, erasureQuery, refreshPeople } from './queries.ts';

/** What only an owner may do with a customer: export and erase. */
export function CustomerData({ customer: { id } }: { customer: Customer }) {
  const { t } = useOfficeTexts();
  const param = { id };
  const erasure = useQuery(erasureQuery(id)).data;
  const download = useDownload();
  const keep = useMutation({ mutationFn: () => customerApi.erasure.$delete({ param }), onSettled: refreshPeople });
  const erase = useMutation({
    async mutationFn() {
      const words = { yes: t('privacy.yes'), no: t('office-people:cancel') };
      if (!(await confirm(t('office-people:customer.eraseSure'), words))) return;
      if ((await read(customerApi.erasure.$post({ param }))).status === 'erased') {
        goBack();
        toast(t('office-people:customer.erased'));
      }
      // Their name was on orders too.
      await refresh();
    },
  });
  const waiting = erasure?.status === 'waiting';
  return (
    <>
      {waiting && (
        <Notice tone="warning">
          {erasure.waitsFor.length > 0
            ? t('privacy.waitsFor', { orders: numbersOf(erasure) })
            : t('office-people:customer.erasing')}
        </Notice>
      )}
      <Section>
        <ButtonCell
          tone="accent"
          icon={FileDown}
          title={t('office-people:customer.export')}
          onClick={() => download(`/api/staff/customers/${id}/data.json`, 'customer.json')}
        />
        {waiting ? (
          <ButtonCell
            tone="accent"
            icon={Undo2}
            title={t('office-people:customer.keep')}
            onClick={() => keep.mutate()}
          />
        ) : (
          <ButtonCell
            tone="danger"
            icon={Trash2}
            title={t('office-people:customer.erase')}
            onClick={() => erase.mutate()}
          />
        )}
      </Section>
    </>
  );
}
