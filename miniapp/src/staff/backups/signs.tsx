import { DatabaseBackup } from 'lucide-react';
import { go } from '../../router.ts';
import { Badge, ButtonCell, Section } from '../../ui/list.tsx';
import { useOfficeTexts } from '../texts.ts';
import { useBackups, useReview } from './queries.ts';

export function Concerns() {
  const concerns = useBackups().data?.concerns ?? [];
  const failing = concerns.some(({ code }) => code === 'failed' || code === 'overdue');
  return concerns.length > 0 && <Badge tone={failing ? 'danger' : 'warning'}>{concerns.length}</Badge>;
}

export function AwaitsReview() {
  const { t } = useOfficeTexts();
  return (
    useReview().data && (
      <Section>
        <ButtonCell
          icon={DatabaseBackup}
          title={t('office-backups:paused')}
          subtitle={t('office-backups:review')}
          onClick={() => go({ page: 'backups' })}
        />
      </Section>
    )
  );
}
