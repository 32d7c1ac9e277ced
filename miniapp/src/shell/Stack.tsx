import { Activity, type ComponentType, Suspense, useDeferredValue, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { goBack, type Route, type Routes, useStack } from '../router.ts';
import { BackButton } from '../ui/chrome.ts';
import { Page } from '../ui/Page.tsx';
import { Failure, Spinner } from '../ui/states.tsx';
import { pages, prefetchPages } from './pages.ts';

/** Covered pages keep their state and their place, so going back is instant. */
export function Stack() {
  // The old page stays until the code of the new one has loaded.
  const stack = useDeferredValue(useStack());
  useEffect(prefetchPages, []);
  return (
    <Suspense fallback={<Spinner />}>
      {stack.length > 1 && <BackButton onClick={goBack} />}
      {stack.map(({ key, route }, depth) => (
        <Activity key={key} mode={depth === stack.length - 1 ? 'visible' : 'hidden'}>
          <ErrorBoundary FallbackComponent={Broken}>
            <Screen route={route} />
          </ErrorBoundary>
        </Activity>
      ))}
    </Suspense>
  );
}

function Screen<Name extends keyof Routes>({ route }: { route: Route<Name> }) {
  const Component: ComponentType<Routes[Name]> = pages[route.page];
  return <Component key={route.page} {...route} />;
}

/** Usually a chunk that did not load, perhaps because the shop was updated. A reload mends both. */
function Broken() {
  return (
    <Page>
      <Failure onRetry={() => location.reload()} />
    </Page>
  );
}
