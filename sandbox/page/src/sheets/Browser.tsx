import { type SyntheticEvent, useEffect } from 'react';
import { isLoopback } from '../../../src/loopback.ts';
import { IconButton } from '../Icon.tsx';
import { usePhone } from '../phone/context.ts';

export function Browser({ url, onClose }: { url: string; onClose: () => void }) {
  const { openLink } = usePhone();

  // Clicks on another origin cannot be seen, but the page's frame policy reports where they led.
  useEffect(() => {
    const leave = ({ blockedURI }: SecurityPolicyViolationEvent) => URL.parse(blockedURI)?.host === 't.me' && onClose();
    document.addEventListener('securitypolicyviolation', leave);
    return () => document.removeEventListener('securitypolicyviolation', leave);
  }, [onClose]);

  function catchOutsideLinks({ currentTarget: frame }: SyntheticEvent<HTMLIFrameElement>) {
    for (const link of frame.contentDocument?.links ?? []) {
      if (isLoopback(link.href)) continue;
      link.addEventListener('click', (event) => {
        event.preventDefault();
        openLink(link.href);
      });
    }
  }

  return (
    <section className="sheet" aria-label="Browser">
      <header className="sheet-header">
        <IconButton icon="close" label="Close browser" onClick={onClose} />
        <span className="address">{new URL(url).host}</span>
      </header>
      <iframe title="Browser" src={url} onLoad={catchOutsideLinks} />
    </section>
  );
}
