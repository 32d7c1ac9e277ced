import { useEffect, useEffectEvent, useRef } from 'react';
import { backButton } from '../../browser.ts';
import { useStack } from '../../router.ts';

const depthInHistory = (): number => history.state?.depth ?? 0;

/** Keeps one history entry for each open page and sheet, so that the browser's back button closes them in turn. */
export function useBrowserBack() {
  const pages = useStack().length - 1;
  // All the pages together hold the back button once.
  const depth = pages + Math.max(0, backButton.useValue() - Math.min(pages, 1));
  const travelling = useRef(false);

  const align = useEffectEvent((wanted: number) => {
    if (travelling.current) return;
    while (depthInHistory() < wanted) history.pushState({ depth: depthInHistory() + 1 }, '');
    travelling.current = depthInHistory() > wanted;
    if (travelling.current) history.go(wanted - depthInHistory());
  });
  const arrive = useEffectEvent(() => {
    const byHand = !travelling.current;
    travelling.current = false;
    if (byHand && depthInHistory() < depth) backButton.press();
    else align(depth);
  });

  useEffect(() => align(depth), [depth]);
  useEffect(() => {
    const listener = () => arrive();
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);
}
