import { useMutation, useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { Ban, Megaphone, Plus } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { go } from '../../router.ts';
import { Badge, ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';

type Broadcast = InferResponseType<typeof api.staff.broadcasts.$get, 200>['items'][number];

const tones = { sending: 'accent', done: 'success', cancelled: 'muted' } as const;

export function BroadcastsPage() {
  const { t } = useOfficeTexts();
  const query = useQuery({ queryKey: ['broadcast', 'list'], queryFn: () => read(api.staff.broadcasts.$get()) });
  return (
    <Page title={t('office-messages:broadcast.title')}>
      <Section>
        <ButtonCell
          tone="accent"
          icon={Plus}
          title={t('office-messages:broadcast.new')}
          onClick={() => go({ page: 'newBroadcast' })}
        />
      </Section>
      {!query.data && <Waiting query={query} />}
      {query.data?.items.length === 0 && (
        <Placeholder
          icon={Megaphone}
          title={t('office-messages:broadcast.none')}
          text={t('office-messages:broadcast.noneText')}
        />
      )}
      {query.data?.items.map((broadcast) => (
        <BroadcastCard key={broadcast.id} {...broadcast} />
      ))}
    </Page>
  );
}

function BroadcastCard({ id, status, text, sent, total, createdAt }: Broadcast) {
  const { t, time } = useOfficeTexts();
  const cancel = useMutation({
    mutationFn: () => api.staff.broadcasts[':id'].cancel.$post({ param: { id } }),
    onSettled: () => refresh('broadcast'),
  });
  const progress = t('office-messages:broadcast.progress', { sent, total });
  return (
    <Section footer={time(createdAt)}>
      <div className="broadcast padded">
        <p dir="auto">{text}</p>
        {status === 'sending' && <ProgressBar label={progress} value={sent} max={total} />}
        <small>
          <Badge tone={tones[status]}>{t(`office-messages:broadcast.status.${status}`)}</Badge>
          {progress}
        </small>
      </div>
      {status === 'sending' && (
        <ButtonCell
          tone="danger"
          icon={Ban}
          title={t('office-messages:broadcast.cancel')}
          disabled={cancel.isPending}
          onClick={() => cancel.mutate()}
        />
      )}
    </Section>
  );
}
