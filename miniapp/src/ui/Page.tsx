import { type ReactNode, useEffect, useRef } from 'react';
import './page.css';

interface Props {
  title?: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A screen that scrolls. It takes the focus when it appears, so that a screen reader starts at its top. */
export function Page({ title, actions, children }: Props) {
  const main = useRef<HTMLElement>(null);
  useEffect(() => main.current?.focus({ preventScroll: true }), []);
  return (
    <main ref={main} className="page" tabIndex={-1}>
      <div className="column">
        {title && (
          <header className="page-header">
            <h1>{title}</h1>
            {actions}
          </header>
        )}
        {children}
      </div>
    </main>
  );
}
