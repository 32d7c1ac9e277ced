import { Send } from 'lucide-react';
import { useTexts } from '../i18n.ts';
import { Page } from '../ui/Page.tsx';
import { Placeholder } from '../ui/states.tsx';

export function OutsideTelegram() {
  const { t } = useTexts();
  return (
    <Page>
      <Placeholder icon={Send} title={t('app:outside.title')} text={t('app:outside.text')} />
    </Page>
  );
}
