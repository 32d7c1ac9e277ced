import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { describe, isHeld } from '../api/client.ts';
import { useTexts } from '../i18n.ts';
import { Button, IconButton } from './Button.tsx';
import { BackButton, useHiddenMainButton } from './chrome.ts';
import { Notice } from './states.tsx';
import './sheet.css';

interface Props {
  title: string;
  onClose: () => void;
  /** The button under a form. Enter in a field presses it too. */
  action?: { text: string; disabled?: boolean; busy?: boolean; onClick: () => void };
  /** Why the action failed, or would. A toast would lie under the sheet. A request held for approval closes it. */
  error?: Error | string | null;
  children: ReactNode;
}

/** A modal sheet that rises from the bottom, open for as long as it is rendered. */
export function Sheet({ title, onClose, action, error, children }: Props) {
  const { t } = useTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  useHiddenMainButton();
  useEffect(() => {
    dialog.current?.showModal();
    (dialog.current?.querySelector<HTMLElement>('[data-first]') ?? dialog.current)?.focus();
  }, []);
  const close = () => dialog.current?.close();
  const words = error instanceof Error ? describe(error) : error;
  const held = isHeld(error);
  useEffect(() => {
    if (held) dialog.current?.close();
  }, [held]);

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className="sheet"
      aria-label={title}
      tabIndex={-1}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <BackButton onClick={close} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          action?.onClick();
        }}
      >
        <header>
          <h2>{title}</h2>
          <IconButton icon={X} label={t('app:close')} onClick={close} />
        </header>
        <div className="sheet-body">{children}</div>
        {action && (
          <footer>
            {words && !held && <Notice tone="danger">{words}</Notice>}
            <Button type="submit" disabled={action.disabled} busy={action.busy}>
              {action.text}
            </Button>
          </footer>
        )}
      </form>
    </dialog>,
    document.body,
  );
}
