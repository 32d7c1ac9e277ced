import { useInfiniteQuery } from '@tanstack/react-query';
import { MessagesSquare } from 'lucide-react';
import { useState } from 'react';
import { itemsOf } from '../../api/cache.ts';
import { go } from '../../router.ts';
import { Picker } from '../../ui/choices.tsx';
import { Badge, ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { NextPage, Placeholder, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { conversationsQuery } from './Unanswered.tsx';

const views = ['open', 'closed'] as const;

export function ConversationsPage() {
  const { t, time } = useOfficeTexts();
  const [show, setShow] = useState<(typeof views)[number]>('open');
  const query = useInfiniteQuery(conversationsQuery(show));
  const items = itemsOf(query);
  return (
    <Page title={t('office-messages:support.title')}>
      <Picker
        look="tabs"
        label={t('office-messages:support.title')}
        options={views.map((value) => ({ value, text: t(`office-messages:support.show.${value}`) }))}
        value={show}
        onChange={setShow}
      />
      {!items && <Waiting query={query} />}
      {items?.length === 0 && (
        <Placeholder
          icon={MessagesSquare}
          title={t(`office-messages:support.none.${show}`)}
          text={t('office-messages:support.noneText')}
        />
      )}
      {items && items.length > 0 && (
        <Section>
          {items.map(({ id, name, last, status, at }) => (
            <ButtonCell
              key={id}
              title={<span className="one-line">{name ?? t('app:support.erased')}</span>}
              subtitle={
                <>
                  <span className="one-line">{last}</span>
                  {time(at)}
                </>
              }
              after={status === 'waiting' && <Badge>{t('office-messages:support.waiting')}</Badge>}
              onClick={() => go({ page: 'conversation', id })}
            />
          ))}
        </Section>
      )}
      <NextPage query={query} />
    </Page>
  );
}
