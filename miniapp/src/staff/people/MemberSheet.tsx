import { useMutation } from '@tanstack/react-query';
import { UserMinus } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { startOver } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type Member, refreshPeople } from './queries.ts';
import { RoleChoices, staffRoles } from './RoleChoices.tsx';

export function MemberSheet({ member, onClose }: { member: Member; onClose: () => void }) {
  const { t } = useOfficeTexts();
  const [role, setRole] = useState(member.role);
  const change = useMutation({
    meta: { inlineError: true },
    mutationFn: (role: Member['role']) =>
      api.staff.people[':id'].role.$put({ param: { id: member.id }, json: { role } }),
    // An owner who steps down can no longer see this page.
    onSuccess: () => (member.me ? startOver() : refreshPeople().then(onClose)),
  });
  async function remove() {
    const words = { yes: t('office-people:staff.removeYes'), no: t('office-people:cancel') };
    if (await confirm(t('office-people:staff.removeSure', { name: member.name }), words)) change.mutate('customer');
  }
  return (
    <Sheet
      title={member.name}
      onClose={onClose}
      action={{
        text: t('office-people:staff.change'),
        disabled: role === member.role,
        busy: change.isPending,
        onClick: () => change.mutate(role),
      }}
      error={change.error}
    >
      <RoleChoices roles={staffRoles} value={role} onChange={setRole} />
      <Section>
        <ButtonCell tone="danger" icon={UserMinus} title={t('office-people:staff.remove')} onClick={remove} />
      </Section>
    </Sheet>
  );
}
