import { ArrowLeft, Globe, House, LogOut } from 'lucide-react';
import { useState } from 'react';
import { useShop } from '../../api/session.ts';
import { backButton, mainButton, popup } from '../../browser.ts';
import { startOver, useStack } from '../../router.ts';
import { Session } from '../../shell/App.tsx';
import { LanguageSheet } from '../../shell/LanguageSheet.tsx';
import { Stack } from '../../shell/Stack.tsx';
import { Button } from '../../ui/Button.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { OfficeMenu } from '../office/OfficeMenu.tsx';
import { useOfficeTexts } from '../texts.ts';
import { useBrowserBack } from './history.ts';
import { SignedOut, SignIn, useSignOut } from './SignIn.tsx';
import './desktop.css';

/** The back office in an ordinary browser. `link` is the token of the link that opened it, if one did. */
export function Desktop({ link }: { link: string | null }) {
  const [unused, setUnused] = useState(link);
  if (unused) return <SignIn link={unused} onDone={() => setUnused(null)} />;
  return (
    <Session signedOut={<SignedOut />}>
      <div className="desktop">
        <SideMenu />
        <div className="desk">
          <TopBar />
          <Stack />
          <BottomBar />
        </div>
      </div>
      <Popup />
    </Session>
  );
}

function SideMenu() {
  const { t } = useOfficeTexts();
  const current = useStack()[1]?.route.page;
  return (
    <nav aria-label={t('office-home:title')}>
      <p className="shop-name">{useShop().name}</p>
      <Section>
        <ButtonCell icon={House} title={t('office-home:home')} aria-current={!current} onClick={() => startOver()} />
      </Section>
      <OfficeMenu open={startOver} current={current} />
    </nav>
  );
}

function TopBar() {
  const { t } = useOfficeTexts();
  const [choosingLanguage, setChoosingLanguage] = useState(false);
  const signOut = useSignOut();
  const canGoBack = backButton.useValue() > 0;
  useBrowserBack();
  return (
    <header className="top-bar">
      {canGoBack && (
        <button type="button" className="back" onClick={backButton.press}>
          <ArrowLeft size={18} />
          {t('office-home:back')}
        </button>
      )}
      <button type="button" onClick={() => setChoosingLanguage(true)}>
        <Globe size={18} />
        {t('app:language.title')}
      </button>
      <button type="button" onClick={() => signOut.mutate()}>
        <LogOut size={18} />
        {t('office-home:signOut')}
      </button>
      {choosingLanguage && <LanguageSheet onClose={() => setChoosingLanguage(false)} />}
    </header>
  );
}

function BottomBar() {
  const look = mainButton.useValue();
  return (
    look && (
      <footer className="bottom-bar">
        <Button disabled={look.disabled} busy={look.busy} onClick={mainButton.press}>
          {look.text}
        </Button>
      </footer>
    )
  );
}

function Popup() {
  const { t } = useOfficeTexts();
  const question = popup.useValue();
  if (!question) return null;
  const { message, yes, no, answer } = question;
  return (
    <Sheet title={t('office-home:sure')} onClose={() => answer(false)}>
      <p className="prose question">{message}</p>
      <div className="buttons">
        <Button quiet data-first onClick={() => answer(false)}>
          {no}
        </Button>
        <Button onClick={() => answer(true)}>{yes}</Button>
      </div>
    </Sheet>
  );
}
