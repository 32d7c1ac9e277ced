import { useMutation, useQuery } from '@tanstack/react-query';
import { CirclePause } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { useRights } from '../../api/session.ts';
import { scheduleQuery } from '../../shell/schedule.tsx';
import { Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { AwaitsReview } from '../backups/signs.tsx';
import { Unfinished } from '../setup/SetupPage.tsx';
import { useOfficeTexts } from '../texts.ts';
import { OfficeMenu } from './OfficeMenu.tsx';

export function OfficePage() {
  const { t } = useOfficeTexts();
  const rights = useRights();
  return (
    <Page title={t('office-home:title')}>
      {rights.includes('own') && <AwaitsReview />}
      {rights.includes('own') && <Unfinished />}
      {rights.includes('fulfil') && <Pause />}
      <OfficeMenu />
    </Page>
  );
}

function Pause() {
  const { t } = useOfficeTexts();
  const { data } = useQuery(scheduleQuery);
  const change = useMutation({
    mutationFn: (paused: boolean) => api.staff.pause.$put({ json: { paused } }),
    onSettled: () => refresh('schedule'),
  });
  const paused = change.isPending ? change.variables : data?.paused;
  return (
    <Section footer={t(paused ? 'office-home:paused' : 'office-home:pauseText')}>
      <Switch
        icon={CirclePause}
        title={t('office-home:pause')}
        checked={paused === true}
        disabled={paused === undefined}
        onChange={change.mutate}
      />
    </Section>
  );
}
