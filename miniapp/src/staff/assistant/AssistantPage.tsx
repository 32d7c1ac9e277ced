import { useMutation, useQuery } from '@tanstack/react-query';
import { Bot, BotOff, Gauge, KeyRound, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { useRights } from '../../api/session.ts';
import { go } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type Overview, overviewQuery } from './queries.ts';
import { TokenSheet } from './TokenSheet.tsx';

export function AssistantPage() {
  const { t } = useOfficeTexts();
  const query = useQuery(overviewQuery);
  return (
    <Page title={t('office-assistant:title')}>
      {query.data ? (
        <>
          <Model {...query.data} />
          <Tokens {...query.data} />
        </>
      ) : (
        <Waiting query={query} />
      )}
    </Page>
  );
}

function Model({ model, requestsToday: requests }: Overview) {
  const { t } = useOfficeTexts();

  const owns = useRights().includes('own');
  return (
    <Section title={t('office-assistant:assistant')} footer={t('office-assistant:about')}>
      {model ? (
        <Cell icon={Bot} title={<bdi>{model}</bdi>} subtitle={t('office-assistant:today', { requests })} />
      ) : (
        <Cell icon={BotOff} title={t('office-assistant:noModel')} subtitle={t('office-assistant:noModelText')} />
      )}
      {owns && (
        <ButtonCell
          icon={Gauge}
          title={t('office-setup:topics.model')}
          onClick={() => go({ page: 'setting', topic: 'model' })}
        />
      )}
    </Section>
  );
}

function Tokens({ tokens, roles, mcpUrl }: Overview) {
  const { t, time } = useOfficeTexts();

  const [adding, setAdding] = useState(false);
  const revoke = useMutation({
    mutationFn: (id: number) => api.staff.tokens[':id'].$delete({ param: { id: String(id) } }),
    onSettled: () => refresh('assistant'),
  });
  async function askToRevoke(id: number) {
    const buttons = { yes: t('office-assistant:revoke'), no: t('office-assistant:keep') };
    if (await confirm(t('office-assistant:revokeQuestion'), buttons)) revoke.mutate(id);
  }
  return (
    <Section title={t('office-assistant:tokens')} footer={t('office-assistant:tokensText')}>
      {tokens.map(({ id, name, role, holder, works, createdAt }) => (
        <Cell
          key={id}
          icon={KeyRound}
          title={<bdi>{name}</bdi>}
          subtitle={
            <>
              {t(`office-people:roles.${role}`)} · <bdi>{holder}</bdi> ·{' '}
              {works ? time(createdAt) : t('office-assistant:suspended')}
            </>
          }
          after={
            <IconButton icon={X} label={t('office-assistant:revokeNamed', { name })} onClick={() => askToRevoke(id)} />
          }
        />
      ))}
      <ButtonCell tone="accent" icon={Plus} title={t('office-assistant:add')} onClick={() => setAdding(true)} />
      {adding && <TokenSheet {...{ roles, mcpUrl }} onClose={() => setAdding(false)} />}
    </Section>
  );
}
