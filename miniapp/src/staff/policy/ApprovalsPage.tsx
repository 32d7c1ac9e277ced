import { useMutation } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { Fragment } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { toast } from '../../ui/Toast.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type Approval, useApprovals } from './queries.ts';

export function ApprovalsPage() {
  const { t } = useOfficeTexts();
  const query = useApprovals();
  return (
    <Page title={t('office-policy:approvals')}>
      {!query.data && <Waiting query={query} />}
      {query.data?.length === 0 && (
        <Placeholder
          icon={CheckCheck}
          title={t('office-policy:nothingWaits')}
          text={t('office-policy:nothingWaitsText')}
        />
      )}
      {query.data?.map((approval) => (
        <ApprovalCard key={approval.hash} approval={approval} />
      ))}
    </Page>
  );
}

function ApprovalCard({ approval }: { approval: Approval }) {
  const { t, time } = useOfficeTexts();
  const { hash, awaits, title, lines, asker, mine, fromModel, ruleTitle, expiresAt, outcome, actions } = approval;
  const answer = useMutation({
    mutationFn: (approve: boolean) => read(api.approvals[':hash'].$post({ param: { hash }, json: { approve } })),
    onSuccess: ({ outcome }) => outcome && toast(outcome.title),
    onSettled: () => refresh('approvals'),
  });
  const labels = {
    approve: t(`approvals.approve.${awaits}`),
    reject: t(mine ? 'approvals.withdraw' : 'approvals.reject'),
  };
  return (
    <Section title={title} footer={t('office-policy:byRule', { rule: ruleTitle })}>
      <Cell
        title={outcome?.title ?? (asker && !mine ? t('approvals.askedBy', { name: asker }) : t(`approvals.${awaits}`))}
        subtitle={!outcome && t('approvals.until', { time: time(expiresAt) })}
      />
      {fromModel && <Cell title={t('approvals.fromModel')} />}
      <dl className="arguments padded">
        {lines.map(({ label, value }) => (
          <Fragment key={label + value}>
            <dt>{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </Fragment>
        ))}
      </dl>
      {actions.length > 0 && (
        <div className="buttons padded">
          {actions.map((action) => (
            <Button
              key={action}
              quiet={action === 'reject'}
              disabled={answer.isPending}
              onClick={() => answer.mutate(action === 'approve')}
            >
              {labels[action]}
            </Button>
          ))}
        </div>
      )}
    </Section>
  );
}
