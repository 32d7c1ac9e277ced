import type { MessageEntity } from 'grammy/types';
import type { MouseEvent, ReactNode } from 'react';
import { usePhone } from '../phone/context.ts';

interface Props {
  text: string;
  entities: MessageEntity[];
}

const tags: Partial<Record<MessageEntity['type'], 'b' | 'i' | 'u' | 's' | 'code' | 'pre' | 'blockquote'>> = {
  bold: 'b',
  italic: 'i',
  underline: 'u',
  strikethrough: 's',
  code: 'code',
  pre: 'pre',
  blockquote: 'blockquote',
  expandable_blockquote: 'blockquote',
};

/** Text with its entities as elements. The text itself only ever becomes text nodes. */
export function RichText({ text, entities }: Props) {
  const outerFirst = entities.toSorted((a, b) => a.offset - b.offset || b.length - a.length);
  return <span dir="auto">{nest(text, outerFirst, 0, text.length)}</span>;
}

function nest(text: string, entities: MessageEntity[], start: number, end: number): ReactNode[] {
  const [entity, ...others] = entities.filter(({ offset, length }) => offset < end && offset + length > start);
  if (!entity) return [text.slice(start, end)];
  const from = Math.max(entity.offset, start);
  const to = Math.min(entity.offset + entity.length, end);
  return [
    text.slice(start, from),
    <Entity key={from} entity={entity} text={text.slice(entity.offset, entity.offset + entity.length)}>
      {nest(text, others, from, to)}
    </Entity>,
    ...nest(text, others, to, end),
  ];
}

function Entity({ entity, text, children }: { entity: MessageEntity; text: string; children: ReactNode }) {
  const { say, openLink } = usePhone();

  if (entity.type === 'bot_command') {
    return (
      <button type="button" className="command" onClick={() => say(text)}>
        {children}
      </button>
    );
  }
  if (entity.type === 'url' || entity.type === 'text_link') {
    const url = entity.type === 'text_link' ? entity.url : text;
    const follow = (event: MouseEvent) => {
      event.preventDefault();
      openLink(url);
    };
    return (
      <a href={url} onClick={follow}>
        {children}
      </a>
    );
  }
  const Tag = tags[entity.type] ?? 'span';
  return <Tag className={entity.type === 'spoiler' ? 'spoiler' : undefined}>{children}</Tag>;
}
