import { useMutation, useQuery } from '@tanstack/react-query';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { Badge, Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Notice, Waiting } from '../../ui/states.tsx';
import { toast } from '../../ui/Toast.tsx';
import { useOfficeTexts } from '../texts.ts';
import { checkPolicy, type Policy } from './queries.ts';

const tones = { allow: 'success', confirm: 'accent', approve: 'warning', deny: 'danger' } as const;

interface Props {
  policy: Policy;
  after: number;
  onSaved: () => void;
  onClose: () => void;
}

/** The last look before a policy is saved: what it would have made of the past. */
export function TrialSheet({ policy, after, onSaved, onClose }: Props) {
  const { t, time, money } = useOfficeTexts();
  const query = useQuery({ queryKey: ['trial', policy], queryFn: () => checkPolicy(policy), gcTime: 0 });
  const save = useMutation({
    meta: { inlineError: true },
    mutationFn: () => api.staff.policy.$put({ json: { policy, after } }),
    async onSuccess() {
      await refresh('policy');
      onSaved();
      onClose();
      toast(t('office-policy:saved'));
    },
  });
  const { faults, trial } = query.data ?? {};
  return (
    <Sheet
      title={t('office-policy:review')}
      onClose={onClose}
      action={{ text: t('office-policy:save'), disabled: !trial, busy: save.isPending, onClick: () => save.mutate() }}
      error={save.error}
    >
      {!faults && <Waiting query={query} />}
      {faults?.map(({ path, rule, message }) => (
        <Notice key={path.join() + message} tone="danger">{`${rule ?? path.join('.')}: ${message}`}</Notice>
      ))}
      {trial && <Notice>{t('office-policy:tried', { changed: trial.changed, examined: trial.examined })}</Notice>}
      {trial && trial.partial.length > 0 && <Notice>{t('office-policy:sampled')}</Notice>}
      {trial && trial.changes.length > 0 && (
        <Section label={t('office-policy:review')}>
          {trial.changes.map(({ session, at, tool, title, context: { amount, currency }, was, would }) => (
            <Cell
              key={[session, at, tool].join()}
              title={amount && currency ? `${title} · ${money(amount, currency)}` : title}
              subtitle={`${time(at)} · ${t('office-policy:was', { effect: t(`office-policy:effects.${was.effect}`) })}`}
              after={<Badge tone={tones[would.effect]}>{t(`office-policy:effects.${would.effect}`)}</Badge>}
            />
          ))}
        </Section>
      )}
    </Sheet>
  );
}
