import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, read } from '../../api/client.ts';
import { copy } from '../../ui/copy.ts';
import { Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { refreshPeople, type StaffRole } from './queries.ts';
import { RoleChoices } from './RoleChoices.tsx';
import { usePeopleTexts } from './texts.ts';

export function InviteSheet({ onClose }: { onClose: () => void }) {
  const { t } = usePeopleTexts();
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
          <Cell title={<span className="invitation-link">{link}</span>} />
        </Section>
      ) : (
        <RoleChoices value={role} onChange={setRole} />
      )}
    </Sheet>
  );
}
