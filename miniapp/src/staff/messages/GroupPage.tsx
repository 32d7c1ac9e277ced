import { useMutation, useQuery } from '@tanstack/react-query';
import { Copy, Unlink, Users } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { copy } from '../../ui/copy.ts';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Notice, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';

export function GroupPage() {
  const { t } = useOfficeTexts();
  // Telegram removes the bot without a live event, so every visit reads afresh.
  const query = useQuery({ queryKey: ['group'], queryFn: () => read(api.staff.group.$get()), staleTime: 0 });
  const unlink = useMutation({ mutationFn: () => api.staff.group.$delete(), onSettled: () => refresh('group') });
  const { group, bot } = query.data ?? {};
  const command = `/linkshop@${bot}`;
  return (
    <Page title={t('office-messages:group.title')}>
      {bot ? <Notice>{t('office-messages:group.about')}</Notice> : <Waiting query={query} />}
      {group?.reachable === false && <Notice tone="warning">{t('office-messages:group.removed')}</Notice>}
      {group && (
        <Section>
          <Cell
            icon={Users}
            title={group.title}
            after={group.reachable && <Badge tone="success">{t('office-messages:group.linked')}</Badge>}
          />
          <ButtonCell
            tone="danger"
            icon={Unlink}
            title={t('office-messages:group.unlink')}
            disabled={unlink.isPending}
            onClick={() => unlink.mutate()}
          />
        </Section>
      )}
      {bot && (
        <Section
          title={t(group ? 'office-messages:group.linkAnother' : 'office-messages:group.link')}
          footer={t('office-messages:group.footer')}
        >
          <Cell title={t('office-messages:group.how', { bot: `@${bot}` })} />
          <ButtonCell tone="accent" icon={Copy} title={command} onClick={() => copy(command)} />
        </Section>
      )}
    </Page>
  );
}
