import type { InlineKeyboardButton } from 'grammy/types';
import { useState } from 'react';
import { Icon } from '../Icon.tsx';
import { usePhone } from '../phone/context.ts';

export function Keyboard({ messageId, rows }: { messageId: number; rows: InlineKeyboardButton[][] }) {
  return (
    <div className="keyboard">
      {[...rows.entries()].map(([row, buttons]) => (
        <div key={row}>
          {[...buttons.entries()].map(([column, button]) => (
            <Key key={column} messageId={messageId} button={button} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Key({ messageId, button }: { messageId: number; button: InlineKeyboardButton }) {
  const { person, sendCallback, openApp, openLink, checkOut, toast } = usePhone();
  const [busy, setBusy] = useState(false);

  async function press() {
    if ('callback_data' in button) {
      setBusy(true);
      await sendCallback(messageId, button.callback_data);
      setBusy(false);
    } else if ('web_app' in button) await openApp(button.web_app.url);
    else if ('url' in button) openLink(button.url);
    else if ('pay' in button) await checkOut(person.invoices[messageId] ?? '');
    else if ('copy_text' in button) {
      await navigator.clipboard.writeText(button.copy_text.text);
      toast('Copied');
    }
  }

  return (
    <button type="button" dir="auto" className={button.style} aria-busy={busy} onClick={press}>
      {button.text}
      {'url' in button && <Icon name="link" />}
      {'web_app' in button && <Icon name="window" />}
      {'pay' in button && <Icon name="card" />}
    </button>
  );
}
