import { useEffect, useEffectEvent, useState } from 'react';
import type { PersonView, View } from '../api.ts';
import { Context } from '../phone/context.ts';
import { useActions } from '../phone/useActions.ts';
import { MiniApp } from '../sheets/MiniApp.tsx';
import { Popup } from '../sheets/Popup.tsx';
import type { Theme } from '../theme.ts';
import { useFlip } from './Faults.tsx';
import './inspector.css';

interface Props {
  bot: View['bot'];
  owner: PersonView;
  board: View['faults'][number];
  theme: Theme;
  online: boolean;
}

/** The back office's own inspector, opened as the owner opens any Mini App, under buttons that mistreat the shop. */
export function Inspector({ bot, owner, board, theme, online }: Props) {
  const { phone, sheets } = useActions(bot, owner);
  const { outcome, flip } = useFlip();
  const [visit, setVisit] = useState(0);
  const { app, popup } = sheets;
  // The shop has an owner once the bot has answered the link that makes one.
  const ready = owner.messages.some(({ from }) => from?.is_bot);
  const open = useEffectEvent(() => phone.openApp(`${location.origin}/app/?inspect`));
  useEffect(() => void (ready && open()), [ready]);

  return (
    <Context value={phone}>
      <section className="inspector" aria-label="Inspector">
        <header>
          <h2>What the owner can see</h2>
          {board.switches.map(({ id, label }) => (
            <button key={id} type="button" className="chip" disabled={!online} onClick={() => flip(board.provider, id)}>
              {label}
            </button>
          ))}
          <button type="button" className="chip" onClick={() => setVisit(visit + 1)}>
            Latest order
          </button>
          <output>{online ? outcome : 'The server is down…'}</output>
        </header>
        <div className="screen">
          {app && <MiniApp key={visit} name="Back office" launch={app} theme={theme} />}
          {popup && <Popup key={popup.id} question={popup.request} onClose={popup.answer} />}
        </div>
      </section>
    </Context>
  );
}
