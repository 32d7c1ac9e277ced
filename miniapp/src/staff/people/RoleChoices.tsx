import { Choice } from '../../ui/choices.tsx';
import { Section } from '../../ui/list.tsx';
import { useOfficeTexts } from '../texts.ts';
import type { Customer, StaffRole } from './queries.ts';

export const staffRoles: StaffRole[] = ['staff', 'manager', 'accountant', 'owner'];

interface Props<Role> {
  title?: string;
  roles: Role[];
  value: Customer['role'];
  onChange: (role: Role) => void;
}

export function RoleChoices<Role extends Customer['role']>({ title, roles, value, onChange }: Props<Role>) {
  const { t } = useOfficeTexts();
  const describe = (role: Customer['role']) => ({
    title: t(`office-people:roles.${role}`),
    subtitle: role !== 'customer' && t(`office-people:may.${role}`),
  });
  return (
    <Section role="radiogroup" title={title} label={title ?? t('office-people:role')}>
      {roles.map((role) => (
        <Choice key={role} group="role" {...describe(role)} checked={role === value} onChange={() => onChange(role)} />
      ))}
    </Section>
  );
}
