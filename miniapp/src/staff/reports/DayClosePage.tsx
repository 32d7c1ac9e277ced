import { useQuery } from '@tanstack/react-query';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { PeriodPicker, usePeriod } from './PeriodPicker.tsx';
import { dayCloseQuery } from './queries.ts';
import { ReportContent } from './ReportContent.tsx';
import { AsFile, useDaysOf } from './ReportSheet.tsx';
import { useReportTexts } from './texts.ts';

export function DayClosePage() {
  const { t } = useReportTexts();
  const picked = usePeriod('today');
  const query = useQuery(dayCloseQuery(picked.period.to));
  return (
    <Page title={t('office-reports:close')} actions={<AsFile kind="close" days={picked.choice} />}>
      <PeriodPicker {...picked} {...useDaysOf('close')} />
      {query.data ? (
        <ReportContent content={query.data} outdated={query.isPlaceholderData} />
      ) : (
        <Waiting query={query} />
      )}
    </Page>
  );
}
