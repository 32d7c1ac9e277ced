import { onlineManager, usePrefetchInfiniteQuery, usePrefetchQuery, useQueries } from '@tanstack/react-query';
import { Hourglass } from 'lucide-react';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { erased, isSignedOut } from '../api/client.ts';
import { listen, useConnected } from '../api/live.ts';
import { meQuery, shopQuery } from '../api/session.ts';
import { cartQuery } from '../cart/cart.ts';
import { categoriesQuery, productsQuery } from '../catalog/queries.ts';
import { useTexts } from '../i18n.ts';
import { Erased } from '../privacy/Erased.tsx';
import { startOver } from '../router.ts';
import { closeApp } from '../telegram.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Placeholder, WaitingPage } from '../ui/states.tsx';
import { Toasts } from '../ui/Toast.tsx';
import { Stack } from './Stack.tsx';
import { scheduleQuery } from './schedule.tsx';
import './shell.css';

/** The shop inside Telegram. Its first page's own lists load beside what every page needs. */
export function App() {
  const { t } = useTexts();
  usePrefetchQuery(scheduleQuery);
  usePrefetchQuery(categoriesQuery);
  usePrefetchInfiniteQuery(productsQuery({ q: '', category: '' }));
  const stale = (
    <Page>
      <Placeholder icon={Hourglass} title={t('app:stale.title')} text={t('app:stale.text')}>
        <Button onClick={closeApp}>{t('app:close')}</Button>
      </Placeholder>
    </Page>
  );
  return (
    <Session signedOut={stale}>
      <Stack />
    </Session>
  );
}

/** Loads what every page needs, and keeps it current. */
export function Session({ signedOut, children }: { signedOut: ReactNode; children: ReactNode }) {
  const basics = useQueries({ queries: [meQuery, shopQuery, cartQuery] });
  const [me, shop] = basics;
  const newOwner = me.data?.rights.includes('own') && shop.data?.currency === null;
  useEffect(() => (newOwner ? startOver({ page: 'setup' }) : undefined), [newOwner]);

  if (erased.useValue()) return <Erased />;
  if (basics.some(({ error }) => isSignedOut(error))) return signedOut;
  const missing = basics.filter(({ data }) => data === undefined);
  const refetch = () => missing.map((query) => query.refetch());
  if (missing[0]) return <WaitingPage query={{ ...missing[0], refetch }} />;
  return (
    <>
      <Connection />
      {children}
      <Toasts />
    </>
  );
}

function Connection() {
  const { t } = useTexts();
  const online = useSyncExternalStore(onlineManager.subscribe, () => onlineManager.isOnline());
  const connected = useConnected();
  useEffect(() => (online ? listen() : undefined), [online]);
  return (
    <p role="status" className="connection">
      {online && connected ? null : t('app:connecting')}
    </p>
  );
}
