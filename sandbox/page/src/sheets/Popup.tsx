import { useEffect, useRef } from 'react';

export interface Question {
  title?: string;
  message: string;
  buttons?: { id?: string; type?: string; text?: string }[];
}

const standardLabels: Record<string, string> = { ok: 'OK', close: 'Close', cancel: 'Cancel' };

/** A question whose answer is truthy only if the person agrees. */
export const confirmation = (message: string, agree: string): Question => ({
  message,
  buttons: [{ type: 'cancel' }, { id: 'yes', text: agree }],
});

/** A dialog within the phone takes the focus when it opens, and closes on Escape. */
export function useDialog(close: () => void) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return { ref, tabIndex: -1, onKeyDown: ({ key }: { key: string }) => key === 'Escape' && close() };
}

export function Popup({ question, onClose }: { question: Question; onClose: (id: string | undefined) => void }) {
  const { title, message, buttons = [{ type: 'ok' }] } = question;
  const dialog = useDialog(() => onClose(undefined));

  return (
    <div className="backdrop">
      <div className="popup" role="alertdialog" aria-label={title || message} {...dialog}>
        {title && <h2>{title}</h2>}
        <p>{message}</p>
        <div>
          {buttons.map(({ id, type = 'default', text }) => (
            <button type="button" key={`${id} ${type}`} data-type={type} onClick={() => onClose(id)}>
              {standardLabels[type] ?? text}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
