import { useMutation } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, read } from '../../api/client.ts';
import { Code } from '../../ui/Code.tsx';
import { copy } from '../../ui/copy.ts';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { RoleChoices } from '../people/RoleChoices.tsx';
import { useOfficeTexts } from '../texts.ts';
import type { Overview } from './queries.ts';

export function TokenSheet({ roles, mcpUrl, onClose }: Pick<Overview, 'roles' | 'mcpUrl'> & { onClose: () => void }) {
  const { t } = useOfficeTexts();

  const [name, setName] = useState('');
  const [role, setRole] = useState(roles[1] ?? 'customer');
  const make = useMutation({
    meta: { inlineError: true },
    // The token must not stay in memory once the sheet is closed.
    gcTime: 0,
    mutationFn: () => read(api.staff.tokens.$post({ json: { name, role } })),
    onSuccess: () => refresh('assistant'),
  });
  const token = make.data?.token;
  const action = token
    ? { text: t('office-assistant:copy'), onClick: () => copy(token) }
    : { text: t('office-assistant:make'), disabled: !name.trim(), busy: make.isPending, onClick: make.mutate };
  return (
    <Sheet title={t('office-assistant:add')} {...{ onClose, action }} error={make.error}>
      {token ? (
        <>
          <Section title={t('office-assistant:token')} footer={t('office-assistant:once')}>
            <Cell title={<Code>{token}</Code>} />
          </Section>
          <Section title={t('office-assistant:address')}>
            <Cell title={<Code>{mcpUrl}</Code>} />
            <ButtonCell
              tone="accent"
              icon={Copy}
              title={t('office-assistant:copyAddress')}
              onClick={() => copy(mcpUrl)}
            />
          </Section>
        </>
      ) : (
        <>
          <Section>
            <Field first label={t('office-assistant:name')} maxLength={60} value={name} onChange={setName} />
          </Section>
          <RoleChoices title={t('office-assistant:role')} roles={roles} value={role} onChange={setRole} />
        </>
      )}
    </Sheet>
  );
}
