import { useMutation, useQuery } from '@tanstack/react-query';
import { Radio } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import type { Routes } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { Picker } from '../../ui/choices.tsx';
import { Page } from '../../ui/Page.tsx';
import { Notice, Placeholder, Waiting, WaitingPage } from '../../ui/states.tsx';
import { Journey } from './Journey.tsx';
import { Proof } from './Proof.tsx';
import { type Detail, latestOrderQuery, relatedQuery, sessionApi, sessionQuery } from './queries.ts';
import { Standing } from './Standing.tsx';
import { useWords } from './words.ts';

/** With no id, it follows the latest order. */
export const SessionPage = ({ id }: Routes['session']) => (id ? <Family first={id} /> : <LatestOrder />);

function LatestOrder() {
  const { t } = useWords();
  const query = useQuery(latestOrderQuery);
  if (query.data) return <Family key={query.data.id} first={query.data.id} />;
  return (
    <Page>
      {query.data === null ? (
        <Placeholder icon={Radio} title={t('office-sessions:title')} text={t('office-sessions:noOrder')} />
      ) : (
        <Waiting query={query} />
      )}
    </Page>
  );
}

/** A session, and beside it the others of its order. */
function Family({ first }: { first: string }) {
  const { title } = useWords();
  const [id, setId] = useState(first);
  const order = useQuery(sessionQuery(first)).data?.session.order;
  const query = useQuery({ ...sessionQuery(id), placeholderData: (shown) => shown });
  if (!query.data) return <WaitingPage query={query} />;
  const { session, remedies } = query.data;
  return (
    <Page
      title={title(session)}
      actions={
        <>
          <Standing session={session} />
          <Proof key={session.id} id={session.id} />
        </>
      }
    >
      {order && <Related order={order.id} chosen={id} onChoose={setId} />}
      {remedies.length > 0 && <Parked {...query.data} />}
      <Journey key={session.id} session={session} />
      <span className="session-id">
        <Code>{session.id}</Code>
      </span>
    </Page>
  );
}

function Related({ order, chosen, onChoose }: { order: string; chosen: string; onChoose: (id: string) => void }) {
  const { t, title } = useWords();
  const options = useQuery(relatedQuery(order)).data?.map((one) => ({ value: one.id, text: title(one) })) ?? [];
  return (
    <Picker look="strip" label={t('office-sessions:related')} {...{ options, value: chosen, onChange: onChoose }} />
  );
}

function Parked({ session: { id, parked }, remedies }: Detail) {
  const { t } = useWords();
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (action: Detail['remedies'][number]) => sessionApi.remedy.$post({ param: { id }, json: { action } }),
    onSettled: () => refresh('sessions'),
  });
  return (
    <>
      <Notice tone="warning">
        <span>
          {t('attention.kind.parked')} <Code>{parked}</Code>
        </span>
      </Notice>
      <div className="buttons">
        {remedies.map((action) => (
          <Button
            key={action}
            quiet={action === 'cancel'}
            disabled={isPending}
            busy={isPending && variables === action}
            onClick={() => mutate(action)}
          >
            {t(`attention.action.${action}`)}
          </Button>
        ))}
      </div>
      {!remedies.includes('cancel') && <Notice>{t('office-sessions:onlyRetry')}</Notice>}
    </>
  );
}
