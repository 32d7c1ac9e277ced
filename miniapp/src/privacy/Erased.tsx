import { ShieldCheck } from 'lucide-react';
import { useTexts } from '../i18n.ts';
import { closeApp } from '../telegram.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Placeholder } from '../ui/states.tsx';

/** Takes the place of the whole app once its reader has been erased. */
export function Erased() {
  const { t } = useTexts();
  return (
    <Page>
      <Placeholder icon={ShieldCheck} title={t('privacy.erased')} text={t('privacy.erasedText')}>
        <Button onClick={closeApp}>{t('app:close')}</Button>
      </Placeholder>
    </Page>
  );
}
