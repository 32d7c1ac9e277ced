import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Badge, ButtonCell, Section } from '../../ui/list.tsx';
import { newGroup } from './draft.ts';
import { ExtrasSheet } from './ExtrasSheet.tsx';
import { groupFaults, hasFault } from './faults.ts';
import type { Form } from './form.ts';
import { useCatalogTexts } from './texts.ts';

const mostGroups = 10;

export function Extras({ form }: { form: Form }) {
  const { t } = useCatalogTexts();
  const { draft, change, currency, tried } = form;
  const [openKey, setOpenKey] = useState<number>();
  const open = draft.extras.find(({ key }) => key === openKey);

  function add() {
    const group = newGroup();
    change({ extras: [...draft.extras, group] });
    setOpenKey(group.key);
  }

  return (
    <Section title={t('extras.title')} footer={draft.extras.length === 0 && t('extras.help')}>
      {draft.extras.map((group) => (
        <ButtonCell
          key={group.key}
          title={group.title || t('extras.group')}
          subtitle={group.choices.map(({ title }) => title).join(', ')}
          after={
            hasFault(groupFaults(group, currency)) ? (
              <Badge tone={tried ? 'danger' : 'muted'}>{t('unfinished')}</Badge>
            ) : (
              [...new Set([group.min, group.max])].join('–')
            )
          }
          onClick={() => setOpenKey(group.key)}
        />
      ))}
      {draft.extras.length < mostGroups && (
        <ButtonCell tone="accent" icon={Plus} title={t('extras.addGroup')} onClick={add} />
      )}
      {open && <ExtrasSheet form={form} group={open} onClose={() => setOpenKey(undefined)} />}
    </Section>
  );
}
