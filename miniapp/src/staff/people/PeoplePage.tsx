import { useMutation, useQuery } from '@tanstack/react-query';
import { Link, UserPlus, X } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Badge, ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { Avatar } from './Avatar.tsx';
import { InviteSheet } from './InviteSheet.tsx';
import { MemberSheet } from './MemberSheet.tsx';
import { type Member, type People, refreshPeople, staffQuery } from './queries.ts';

export function PeoplePage() {
  const { t } = useOfficeTexts();
  const query = useQuery(staffQuery);
  return (
    <Page title={t('office-people:staff.title')}>
      {query.data ? (
        <>
          <Staff staff={query.data.staff} />
          <Invitations invitations={query.data.invitations} />
        </>
      ) : (
        <Waiting query={query} />
      )}
    </Page>
  );
}

function Staff({ staff }: Pick<People, 'staff'>) {
  const { t } = useOfficeTexts();
  const [chosen, setChosen] = useState<Member>();
  return (
    <Section label={t('office-people:staff.title')}>
      {staff.map((member) => (
        <ButtonCell
          key={member.id}
          before={<Avatar {...member} />}
          title={<bdi>{member.name}</bdi>}
          subtitle={t(`office-people:roles.${member.role}`)}
          after={member.me && <Badge tone="muted">{t('office-people:staff.you')}</Badge>}
          onClick={() => setChosen(member)}
        />
      ))}
      {chosen && <MemberSheet member={chosen} onClose={() => setChosen(undefined)} />}
    </Section>
  );
}

function Invitations({ invitations }: Pick<People, 'invitations'>) {
  const { t, time } = useOfficeTexts();
  const [inviting, setInviting] = useState(false);
  const revoke = useMutation({
    mutationFn: (id: number) => api.staff.invitations[':id'].$delete({ param: { id: String(id) } }),
    onSettled: refreshPeople,
  });
  return (
    <Section title={t('office-people:invite.open')} footer={t('office-people:invite.footer')}>
      {invitations.map(({ id, role, expiresAt }) => (
        <Cell
          key={id}
          icon={Link}
          title={t(`office-people:roles.${role}`)}
          subtitle={t('office-people:invite.until', { time: time(expiresAt) })}
          after={<IconButton icon={X} label={t('office-people:invite.revoke')} onClick={() => revoke.mutate(id)} />}
        />
      ))}
      <ButtonCell
        tone="accent"
        icon={UserPlus}
        title={t('office-people:invite.title')}
        onClick={() => setInviting(true)}
      />
      {inviting && <InviteSheet onClose={() => setInviting(false)} />}
    </Section>
  );
}
