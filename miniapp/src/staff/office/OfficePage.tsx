import { Page } from '../../ui/Page.tsx';
import { OfficeMenu } from './OfficeMenu.tsx';
import { useHomeTexts } from './texts.ts';

export function OfficePage() {
  const { t } = useHomeTexts();
  return (
    <Page title={t('office-home:title')}>
      <OfficeMenu />
    </Page>
  );
}
