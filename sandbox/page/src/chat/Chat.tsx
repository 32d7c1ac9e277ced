import { Fragment, useEffect, useEffectEvent, useRef } from 'react';
import { formatDay } from '../format.ts';
import { IconButton } from '../Icon.tsx';
import logo from '../logo.svg';
import { usePhone } from '../phone/context.ts';
import { confirmation } from '../sheets/Popup.tsx';
import { ChatMessage } from './ChatMessage.tsx';
import { Composer } from './Composer.tsx';
import './chat.css';

export function Chat({ online, covered }: { online: boolean; covered: boolean }) {
  const { bot, person, act, ask } = usePhone();
  const { messages, unread } = person;
  const scroller = useRef<HTMLDivElement>(null);
  const newestId = messages.at(-1)?.message_id;
  const markRead = useEffectEvent(() => act('markRead'));

  useEffect(() => {
    if (unread > 0) void markRead();
  }, [unread]);

  // The list is laid out from the bottom, so the newest message is at offset zero.
  useEffect(() => {
    if (newestId) scroller.current?.scrollTo({ top: 0 });
  }, [newestId]);

  async function block() {
    if (await ask(confirmation(`${bot.name} will not be able to write to you.`, 'Block'))) await act('block');
  }

  return (
    <section className="chat" aria-label="Chat" inert={covered}>
      <header className="chat-header">
        <img src={logo} alt="" />
        <div>
          <h2>{bot.name}</h2>
          <small>{online ? 'bot' : 'connecting…'}</small>
        </div>
        {person.started && !person.blocked && <IconButton icon="block" label="Block bot" onClick={block} />}
      </header>
      <div className="wallpaper">
        <div className="scroller" ref={scroller}>
          <div className="messages" role="log" aria-label="Messages">
            {messages.map((message, index) => {
              const day = formatDay(message.date);
              const previous = messages[index - 1];
              return (
                <Fragment key={message.message_id}>
                  {(!previous || formatDay(previous.date) !== day) && <p className="service">{day}</p>}
                  <ChatMessage message={message} />
                </Fragment>
              );
            })}
          </div>
          {messages.length === 0 && <p className="service empty">No messages here yet</p>}
        </div>
      </div>
      <Composer />
    </section>
  );
}
