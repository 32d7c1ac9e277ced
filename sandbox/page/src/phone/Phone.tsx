import { useEffect, useState } from 'react';
import type { PersonView, View } from '../api.ts';
import { Chat } from '../chat/Chat.tsx';
import { formatTime } from '../format.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { Browser } from '../sheets/Browser.tsx';
import { MiniApp } from '../sheets/MiniApp.tsx';
import { Payment } from '../sheets/Payment.tsx';
import { Popup } from '../sheets/Popup.tsx';
import type { Theme } from '../theme.ts';
import { Context } from './context.ts';
import { useActions } from './useActions.ts';
import './phone.css';
import '../sheets/sheets.css';

interface Props {
  bot: View['bot'];
  person: PersonView;
  theme: Theme;
  online: boolean;
}

/** The layers of the screen from the bottom up. Whatever is covered is inert. */
export function Phone({ bot, person, theme, online }: Props) {
  const { phone, sheets, setMinimised, closeApp, closeBrowser, clearNotice } = useActions(bot, person);
  const { app, minimised, browserUrl, notice, popup, payment } = sheets;

  return (
    <Context value={phone}>
      <main className="phone" aria-label={`${person.name}'s phone`}>
        <StatusBar />
        <div className="screen">
          <div className="layer" inert={Boolean(popup ?? payment)}>
            <div className="layer" inert={Boolean(browserUrl)}>
              <Chat online={online} covered={Boolean(app) && !minimised} />
              {app && minimised && (
                <div className="dock">
                  <IconButton icon="close" label="Close Mini App" onClick={closeApp} />
                  <button type="button" aria-label="Restore Mini App" onClick={() => setMinimised(false)}>
                    {bot.name} <Icon name="down" />
                  </button>
                </div>
              )}
              {app && (
                <MiniApp
                  key={app.url + app.initData}
                  launch={app}
                  theme={theme}
                  minimised={minimised}
                  onMinimise={() => setMinimised(true)}
                  onClose={closeApp}
                />
              )}
            </div>
            {browserUrl && <Browser url={browserUrl} onClose={closeBrowser} />}
          </div>
          {payment && <Payment key={payment.id} slug={payment.request} onClose={payment.answer} />}
          {popup && <Popup key={popup.id} question={popup.request} onClose={popup.answer} />}
          <div role="status" aria-label="Notice">
            {notice && (
              <p key={notice.id} className="toast" onAnimationEnd={clearNotice}>
                {notice.text}
              </p>
            )}
          </div>
        </div>
      </main>
    </Context>
  );
}

function StatusBar() {
  const [time, setTime] = useState(new Date());
  useEffect(() => {
    const timer = setInterval(() => setTime(new Date()), 10_000);
    return () => clearInterval(timer);
  }, []);

  return (
    <div className="status-bar" aria-hidden="true">
      {formatTime(time)}
      <span>
        <Icon name="signal" /> <Icon name="battery" />
      </span>
    </div>
  );
}
