import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { IconButton } from '../Icon.tsx';
import { usePhone } from '../phone/context.ts';
import type { Theme } from '../theme.ts';
import { answer, type Chrome } from './bridge.ts';
import { confirmation } from './Popup.tsx';

export interface Launch {
  url: string;
  initData: string;
  startParam?: string;
}

interface Props {
  name?: string;
  launch: Launch;
  theme: Theme;
  minimised?: boolean;
  /** Without these, the app stays open. */
  onMinimise?: () => void;
  onClose?: () => void;
}

function launchUrl({ url, initData, startParam }: Launch, theme: Theme) {
  const address = new URL(url);
  if (startParam) address.searchParams.set('tgWebAppStartParam', startParam);
  const params = new URLSearchParams({
    tgWebAppData: initData,
    tgWebAppVersion: '8.0',
    tgWebAppPlatform: 'weba',
    tgWebAppThemeParams: JSON.stringify(theme),
  });
  address.hash = address.hash ? `${address.hash}?${params}` : `${params}`;
  return address;
}

/** The Mini App's sheet. Minimising only moves it off the screen, so the app runs on at the same size. */
export function MiniApp({ name = 'Mini App', launch, theme, minimised = false, onMinimise, onClose }: Props) {
  const phone = usePhone();
  const frame = useRef<HTMLIFrameElement>(null);
  // Fixed at launch: a new address would reload the app.
  const [{ href, origin }] = useState(() => launchUrl(launch, theme));
  const [{ mainButton, backButton, confirmClose }, setChrome] = useState<Chrome>({});

  function send(eventType: string, eventData?: object) {
    frame.current?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), origin);
  }

  function sendViewport() {
    const { clientHeight: height, clientWidth: width } = frame.current ?? {};
    send('viewport_changed', { height, width, is_expanded: true, is_state_stable: true });
  }

  const announce = useEffectEvent(send);
  const resized = useEffectEvent(sendViewport);
  const hear = useEffectEvent((event: MessageEvent) => {
    if (event.source !== frame.current?.contentWindow || event.origin !== origin) return;
    const change = (part: Chrome) => setChrome((chrome) => ({ ...chrome, ...part }));
    answer(event.data, { phone, theme, send, sendViewport, setChrome: change, close: () => onClose?.() }).catch(
      (error) => console.error('The Mini App sent a message that Telegram would refuse:', event.data, error),
    );
  });

  useEffect(() => announce('theme_changed', { theme_params: theme }), [theme]);
  useEffect(() => announce('visibility_changed', { is_visible: !minimised }), [minimised]);
  useEffect(() => {
    const observer = new ResizeObserver(() => resized());
    const listener = (event: MessageEvent) => hear(event);
    if (frame.current) observer.observe(frame.current);
    window.addEventListener('message', listener);
    return () => {
      observer.disconnect();
      window.removeEventListener('message', listener);
    };
  }, []);

  async function close() {
    if (!confirmClose || (await phone.ask(confirmation('Your changes may not be saved.', 'Close anyway')))) onClose?.();
  }

  return (
    <section
      className={minimised ? 'sheet minimised' : 'sheet'}
      aria-label={name}
      aria-hidden={minimised}
      inert={minimised}
    >
      <header className="sheet-header">
        {backButton && <IconButton icon="back" label="Back" onClick={() => send('back_button_pressed')} />}
        <h2>{phone.bot.name}</h2>
        {onMinimise && <IconButton icon="down" label="Minimise Mini App" onClick={onMinimise} />}
        {onClose && <IconButton icon="close" label="Close Mini App" onClick={close} />}
      </header>
      <iframe ref={frame} title={name} src={href} allow="clipboard-write" />
      {mainButton?.is_visible && mainButton.text && (
        <button
          type="button"
          className="wide-button"
          style={{ backgroundColor: mainButton.color, color: mainButton.text_color }}
          disabled={mainButton.is_active === false}
          dir="auto"
          aria-busy={mainButton.is_progress_visible}
          onClick={() => send('main_button_pressed')}
        >
          {mainButton.text}
        </button>
      )}
    </section>
  );
}
