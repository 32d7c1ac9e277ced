import { useMutation } from '@tanstack/react-query';
import { Check, LockOpen } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { go } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { useOfficeTexts } from '../texts.ts';
import type { Review } from './queries.ts';

/** Where the owner sees to a step. */
const pages = { payments: 'attention', orders: 'staffOrders', erasures: 'customers' } as const;

function useChange() {
  return useMutation({
    mutationFn: (request: () => Promise<unknown>) => request(),
    onSettled: () => refresh('restore'),
  });
}

function Step({ step, done, title, text, lines, remedy }: Review['steps'][number]) {
  const { t } = useOfficeTexts();
  const change = useChange();
  if (done)
    return (
      <Section>
        <Cell icon={Check} title={title} after={t('office-backups:done')} />
      </Section>
    );

  const act = (action: 'remedy' | 'confirm') =>
    change.mutate(() => api.staff.restore[':step'][':action'].$post({ param: { step, action } }));
  const sure = (question: string) =>
    confirm(question, { yes: t('office-backups:yes'), no: t('office-backups:cancel') });
  async function applyRemedy(action: string) {
    if (step === 'payments' || (await sure(t('office-backups:remedySure', { action })))) act('remedy');
  }
  async function remove(id: string, name: string) {
    if (await sure(t('office-backups:removeSure', { name })))
      change.mutate(() => api.staff.people[':id'].role.$put({ param: { id }, json: { role: 'customer' } }));
  }
  const disabled = change.isPending;
  return (
    <Section label={title}>
      <Cell title={<strong>{title}</strong>} subtitle={text} />
      {lines.map(({ text, member }) =>
        member ? (
          <ButtonCell
            key={member}
            title={text}
            after={t('office-backups:remove')}
            onClick={() => remove(member, text)}
          />
        ) : (
          <Cell key={text} title={text} />
        ),
      )}
      {(step === 'payments' || step === 'orders' || step === 'erasures') && (
        <ButtonCell title={t(`office-backups:open.${step}`)} onClick={() => go({ page: pages[step] })} />
      )}
      {remedy && (
        <ButtonCell
          tone={step === 'payments' ? 'accent' : 'danger'}
          title={remedy}
          disabled={disabled}
          onClick={() => applyRemedy(remedy)}
        />
      )}
      <ButtonCell
        tone="accent"
        title={t('office-backups:confirm')}
        disabled={disabled}
        onClick={() => act('confirm')}
      />
    </Section>
  );
}

export function ReviewPage({ title, notes, steps }: Review) {
  const { t } = useOfficeTexts();
  const change = useChange();
  const [about, ...rest] = notes;
  return (
    <Page title={title}>
      <Section>
        <Cell title={about} />
        {rest.map((note) => (
          <Cell key={note} title={<small>{note}</small>} />
        ))}
      </Section>
      {steps.map((step) => (
        <Step key={step.step} {...step} />
      ))}
      <Section>
        <ButtonCell
          tone="accent"
          icon={LockOpen}
          title={t('office-backups:finish')}
          disabled={change.isPending || !steps.every(({ done }) => done)}
          onClick={() => change.mutate(() => api.staff.restore.finish.$post())}
        />
      </Section>
    </Page>
  );
}
