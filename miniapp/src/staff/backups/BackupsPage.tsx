import { DatabaseBackup, ShieldCheck, TriangleAlert } from 'lucide-react';
import { Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { useBackups, useReview } from './queries.ts';
import { ReviewPage } from './ReviewPage.tsx';

export function BackupsPage() {
  const { t } = useOfficeTexts();
  const [query, review] = [useBackups(), useReview().data];
  if (review) return <ReviewPage {...review} />;
  const backups = query.data;
  return (
    <Page title={t('office-backups:title')}>
      {backups ? (
        <Section>
          <Cell icon={DatabaseBackup} title={backups.summary} />
          {backups.concerns.map(({ code, title, text }) => (
            <Cell key={code} icon={TriangleAlert} title={title} subtitle={text} />
          ))}
          {backups.problems.map((problem) => (
            <Cell key={problem} title={<code dir="ltr">{problem}</code>} />
          ))}
          {backups.lastAt !== null && backups.concerns.length === 0 && (
            <Cell icon={ShieldCheck} title={t('office-backups:fine')} />
          )}
        </Section>
      ) : (
        <Waiting query={query} />
      )}
    </Page>
  );
}
