import { useState } from 'react';
import { isLoopback } from '../../../src/loopback.ts';
import { api, type PersonView, type View } from '../api.ts';
import type { Launch } from '../sheets/MiniApp.tsx';
import type { InvoiceStatus } from '../sheets/Payment.tsx';
import type { Question } from '../sheets/Popup.tsx';
import type { PhoneContext } from './context.ts';

/** A sheet that is opened with a request and closed with an answer. They queue, and the first is shown. */
function usePrompt<Request, Answer>() {
  const [queue, setQueue] = useState<{ id: number; request: Request; answer: (answer: Answer) => void }[]>([]);
  const open = (request: Request) =>
    new Promise<Answer>((resolve) => {
      const id = Math.random();
      const answer = (value: Answer) => {
        setQueue((others) => others.filter((other) => other.id !== id));
        resolve(value);
      };
      setQueue((others) => [...others, { id, request, answer }]);
    });
  return [queue[0], open] as const;
}

/** The phone's actions, and the sheets that they open. */
export function useActions(bot: View['bot'], person: PersonView) {
  const [app, setApp] = useState<Launch>();
  const [minimised, setMinimised] = useState(false);
  const [browserUrl, setBrowserUrl] = useState<string>();
  const [notice, setNotice] = useState<{ id: number; text: string }>();
  const [popup, ask] = usePrompt<Question, string | undefined>();
  const [payment, checkOut] = usePrompt<string, InvoiceStatus>();
  const controls = api.people[':key'];
  const param = { key: person.key };

  const toast = (text: string) => setNotice({ id: Math.random(), text });

  const attempt = (work: Promise<unknown>) =>
    work.then(
      () => {},
      (error: Error) => toast(error.message),
    );

  const say = (text: string) => attempt(controls.say.$post({ param, json: { text } }));

  const sendPhoto = (photo: File, caption: string) =>
    attempt(controls.photo.$post({ param, form: { photo, caption } }));

  async function sendCallback(messageId: number, data: string) {
    const { answered, text, alert, url } = await (
      await controls.callback.$post({ param, json: { messageId, data } })
    ).json();
    if (!answered) toast('The bot did not answer.');
    if (text && alert) void ask({ message: text });
    else if (text) toast(text);
    if (url) openLink(url);
  }

  /** An app that is already open at this address comes back as it was. */
  async function openApp(url: string, startParam?: string) {
    if (!isLoopback(url)) return toast('The sandbox opens only Mini Apps that run on this machine.');
    if (app?.url !== url || (startParam && startParam !== app.startParam)) {
      const { initData } = await (await controls.launch.$post({ param, json: { startParam } })).json();
      setApp({ url, initData, startParam });
    }
    setMinimised(false);
  }

  function openLink(address: string) {
    const url = URL.parse(address);
    const invoice = url?.host === 't.me' && /^\/(?:\$|invoice\/)(.+)/.exec(url.pathname)?.[1];
    if (invoice) void checkOut(invoice);
    else if (url?.host === 't.me' && url.pathname.split('/')[1] === bot.username) returnToBot(url.searchParams);
    // The back office is made for a wide window, so its link gets a tab.
    else if (isLoopback(address) && !url?.hash.startsWith('#office=')) setBrowserUrl(address);
    else if (url && /^https?:$/.test(url.protocol)) window.open(url, '_blank', 'noopener,noreferrer');
    else toast('The sandbox cannot open this link.');
  }

  function returnToBot(query: URLSearchParams) {
    setBrowserUrl(undefined);
    if (query.has('start')) {
      setMinimised(true);
      void say(`/start ${query.get('start')}`);
    } else if (query.has('startapp') && person.menuButton.type === 'web_app') {
      void attempt(openApp(person.menuButton.web_app.url, query.get('startapp') || undefined));
    }
  }

  const phone: PhoneContext = {
    bot,
    person,
    say,
    sendPhoto,
    act: (action) => attempt(controls.do.$post({ param, json: { action } })),
    sendCallback: (messageId, data) => attempt(sendCallback(messageId, data)),
    openApp: (url, startParam) => attempt(openApp(url, startParam)),
    openLink,
    toast,
    ask,
    checkOut,
  };

  return {
    phone,
    sheets: { app, minimised, browserUrl, notice, popup, payment },
    setMinimised,
    closeApp: () => setApp(undefined),
    closeBrowser: () => setBrowserUrl(undefined),
    clearNotice: () => setNotice(undefined),
  };
}
