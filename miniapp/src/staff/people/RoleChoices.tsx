import { Choice } from '../../ui/choices.tsx';
import { Section } from '../../ui/list.tsx';
import type { Customer, StaffRole } from './queries.ts';
import { usePeopleTexts } from './texts.ts';

const roles: StaffRole[] = ['staff', 'manager', 'accountant', 'owner'];

export function RoleChoices({ value, onChange }: { value: Customer['role']; onChange: (role: StaffRole) => void }) {
  const { t } = usePeopleTexts();
  return (
    <Section role="radiogroup" label={t('office-people:role')}>
      {roles.map((role) => (
        <Choice
          key={role}
          group="role"
          title={t(`office-people:roles.${role}`)}
          subtitle={t(`office-people:may.${role}`)}
          checked={role === value}
          onChange={() => onChange(role)}
        />
      ))}
    </Section>
  );
}
