import { useQuery } from '@tanstack/react-query';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { PeriodPicker, usePeriod } from './PeriodPicker.tsx';
import { dashboardQuery } from './queries.ts';
import { ReportContent } from './ReportContent.tsx';
import { AsFile } from './ReportSheet.tsx';
import { useReportTexts } from './texts.ts';

export function DashboardPage() {
  const { t } = useReportTexts();
  const picked = usePeriod('week');
  // Ranking a large catalogue takes longer than all the rest, which therefore does not wait for it.
  const quick = useQuery({ ...dashboardQuery(picked.period, 0), refetchInterval: false });
  const full = useQuery(dashboardQuery(picked.period, 10));
  const shown = [full, quick].find(({ data, isPlaceholderData }) => data && !isPlaceholderData) ?? full;
  return (
    <Page title={t('office-reports:dashboard')} actions={<AsFile kind="sales" days={picked.choice} />}>
      <PeriodPicker {...picked} />
      {shown.data ? (
        <ReportContent content={shown.data} outdated={shown.isPlaceholderData} />
      ) : (
        <Waiting query={shown} />
      )}
    </Page>
  );
}
