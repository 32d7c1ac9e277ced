import { CircleAlert, CloudOff, Info, LoaderCircle, type LucideIcon, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { describe, isRefusal } from '../api/client.ts';
import { useTexts } from '../i18n.ts';
import { Button } from './Button.tsx';
import type { Tone } from './list.tsx';
import { Page } from './Page.tsx';
import './states.css';

interface PlaceholderProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}

/** Fills a page that has nothing else to show. */
export function Placeholder({ icon: Icon, title, text, children }: PlaceholderProps) {
  return (
    <div className="placeholder">
      <span className="emblem" data-tone="accent">
        <Icon size={34} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

export function Spinner() {
  const { t } = useTexts();
  return (
    <div className="spinner" role="progressbar" aria-label={t('app:loading')}>
      <LoaderCircle className="spinning" size={30} />
    </div>
  );
}

export function Failure({ error, onRetry }: { error?: Error | null; onRetry: () => void }) {
  const { t } = useTexts();
  if (isRefusal(error)) return <Placeholder icon={SearchX} title={error.message} />;
  return (
    <Placeholder
      icon={CloudOff}
      title={t('app:failure.title')}
      text={error ? describe(error) : t('app:failure.network')}
    >
      <Button onClick={() => onRetry()}>{t('app:failure.retry')}</Button>
    </Placeholder>
  );
}

interface Unanswered {
  error: Error | null;
  isPaused: boolean;
  refetch: () => unknown;
}

/** Stands in for a query's data: loading, offline or failed. */
export function Waiting({ query, skeleton }: { query: Unanswered; skeleton?: ReactNode }) {
  if (query.error || query.isPaused) return <Failure error={query.error} onRetry={query.refetch} />;
  return skeleton ?? <Spinner />;
}

export const WaitingPage = ({ query }: { query: Unanswered }) => (
  <Page>
    <Waiting query={query} />
  </Page>
);

interface Paging {
  hasNextPage: boolean;
  isFetching: boolean;
  isFetchNextPageError: boolean;
  fetchNextPage: () => unknown;
}

/** The end of a paged list. It loads the next page well before it scrolls into view. */
export function NextPage({
  query: { hasNextPage, isFetching, isFetchNextPageError, fetchNextPage },
}: {
  query: Paging;
}) {
  const { t } = useTexts();
  const end = useRef<HTMLButtonElement>(null);
  const idle = hasNextPage && !isFetching && !isFetchNextPageError;
  useEffect(() => {
    if (!idle || !end.current) return;
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && fetchNextPage(), {
      root: end.current.closest('main'),
      rootMargin: '100%',
    });
    watcher.observe(end.current);
    return () => watcher.disconnect();
  }, [idle, fetchNextPage]);

  return (
    hasNextPage && (
      <Button ref={end} quiet busy={isFetching} onClick={() => fetchNextPage()}>
        {t('app:showMore')}
      </Button>
    )
  );
}

export function Notice({ tone = 'accent', children }: { tone?: Tone; children: ReactNode }) {
  const Icon = tone === 'accent' ? Info : CircleAlert;
  return (
    <p className="notice" data-tone={tone} role={tone === 'accent' ? undefined : 'alert'}>
      <Icon size={20} />
      {children}
    </p>
  );
}
