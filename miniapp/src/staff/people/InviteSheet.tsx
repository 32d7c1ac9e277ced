import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, read } from '../../api/client.ts';
import { Code } from '../../ui/Code.tsx';
import { copy } from '../../ui/copy.ts';
import { Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useOfficeTexts } from '../texts.ts';
import { refreshPeople, type StaffRole } from './queries.ts';
import { RoleChoices, staffRoles } from './RoleChoices.tsx';

export function InviteSheet({ onClose }: { onClose: () => void }) {
  const { t } = useOfficeTexts();
  const [role, setRole] = useState<StaffRole>('staff');
  const invite = useMutation({
    meta: { inlineError: true },
    mutationFn: () => read(api.staff.invitations.$post({ json: { role } })),
    onSuccess: refreshPeople,
  });
  const link = invite.data?.link;
  const action = link
    ? { text: t('office-people:invite.copy'), onClick: () => copy(link).then(onClose) }
    : { text: t('office-people:invite.make'), busy: invite.isPending, onClick: invite.mutate };
  return (
    <Sheet title={t('office-people:invite.title')} onClose={onClose} action={action} error={invite.error}>
      {link ? (
        <Section
          title={t(`office-people:roles.${role}`)}
          footer={t(role === 'owner' ? 'office-people:invite.sendOwner' : 'office-people:invite.send')}
        >
          <Cell title={<Code>{link}</Code>} />
        </Section>
      ) : (
        <RoleChoices roles={staffRoles} value={role} onChange={setRole} />
      )}
    </Sheet>
  );
}
