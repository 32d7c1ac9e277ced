import { type KeyboardEvent, type SubmitEvent, useRef, useState } from 'react';
import { Icon, IconButton } from '../Icon.tsx';
import { usePhone } from '../phone/context.ts';
import './composer.css';

export function Composer() {
  const { person, say, sendPhoto, openApp } = usePhone();
  const { commands, menuButton } = person;
  const [draft, setDraft] = useState('');
  const [menuOpen, setMenuOpen] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  if (person.blocked || person.messages.length === 0) {
    return (
      <button type="button" className="start" onClick={() => say('/start')}>
        {person.blocked ? 'RESTART' : 'START'}
      </button>
    );
  }

  function send(text: string) {
    setDraft('');
    setMenuOpen(false);
    if (text.trim()) void say(text);
  }

  /** What has been typed becomes the caption. */
  function attach(input: HTMLInputElement) {
    const photo = input.files?.[0];
    if (photo) void sendPhoto(photo, draft.trim());
    input.value = '';
    setDraft('');
  }

  /** Shift and Enter start a new line. */
  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send(draft);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    send(draft);
  }

  const offered = commands.filter(({ command }) => menuOpen || (draft && `/${command}`.startsWith(draft)));
  return (
    <form className="composer" onSubmit={submit}>
      {offered.length > 0 && (
        <nav className="commands" aria-label="Commands">
          {offered.map(({ command, description }) => (
            <button type="button" key={command} onClick={() => send(`/${command}`)}>
              {description} <small>/{command}</small>
            </button>
          ))}
        </nav>
      )}
      {menuButton.type === 'web_app' && (
        <button type="button" className="menu-button" onClick={() => openApp(menuButton.web_app.url)}>
          <Icon name="window" /> <span>{menuButton.text}</span>
        </button>
      )}
      <div className="field">
        <textarea
          rows={1}
          aria-label="Message"
          placeholder="Message"
          maxLength={4096}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <input ref={picker} type="file" accept="image/*" hidden onChange={({ target }) => attach(target)} />
        <IconButton icon="photo" label="Attach a photo" onClick={() => picker.current?.click()} />
        {commands.length > 0 && (
          <IconButton icon={menuOpen ? 'close' : 'menu'} label="Commands" onClick={() => setMenuOpen(!menuOpen)} />
        )}
      </div>
      <button type="submit" className="send" aria-label="Send" disabled={!draft.trim()}>
        <Icon name="send" />
      </button>
    </form>
  );
}
