import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { goBack } from '../../router.ts';
import { confirm } from '../../telegram.ts';
import { MainButton } from '../../ui/chrome.ts';
import { ButtonCell, type CellContent, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { toast } from '../../ui/Toast.tsx';
import { leaveIfHeld } from '../policy/held.ts';
import { useOfficeTexts } from '../texts.ts';
import { type Change, type FormProps, type Settings, useSave } from './queries.ts';

/** Values that are being edited. `bind` gives a field its value and its way to change it. */
export function useDraft<Draft extends object>(initial: Draft) {
  const [draft, setDraft] = useState(initial);
  const bind = <Name extends keyof Draft>(name: Name) => ({
    value: draft[name],
    onChange: (value: Draft[Name]) => setDraft((before) => ({ ...before, [name]: value })),
  });
  return { draft, bind, readable: !Object.values(draft).some(Number.isNaN) };
}

/** The main button of a form, which saves and goes back. */
export function Save({ change, valid = true }: { change: Change; valid?: boolean }) {
  const { t } = useOfficeTexts();
  const save = useSave();
  function onSuccess() {
    toast(t('office-setup:saved'));
    goBack();
  }
  return (
    <MainButton
      text={t('office-setup:save')}
      disabled={!valid}
      busy={save.isPending}
      onClick={() => save.mutate(change, { onSuccess, onError: leaveIfHeld })}
    />
  );
}

interface SheetProps {
  title: string;
  change: Change;
  valid?: boolean;
  /** Removes what the sheet is about, if there is anything to remove. */
  removal?: { change: Change; question: string };
  onClose: () => void;
  children: ReactNode;
}

export function SaveSheet({ title, change, valid = true, removal, onClose, children }: SheetProps) {
  const { t } = useOfficeTexts();
  const save = useSave({ inlineError: true });
  const send = (json: Change) => save.mutate(json, { onSuccess: onClose });
  async function remove({ change, question }: NonNullable<typeof removal>) {
    if (await confirm(question, { yes: t('app:remove'), no: t('office-setup:keep') })) send(change);
  }
  return (
    <Sheet
      title={title}
      onClose={onClose}
      action={{ text: t('office-setup:save'), disabled: !valid, busy: save.isPending, onClick: () => send(change) }}
      error={save.error}
    >
      {children}
      {removal && (
        <Section>
          <ButtonCell tone="danger" icon={Trash2} title={t('app:remove')} onClick={() => remove(removal)} />
        </Section>
      )}
    </Sheet>
  );
}

type Switchable = {
  [Name in keyof Change & keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Change & keyof Settings];

interface SwitchProps extends FormProps, CellContent {
  name: Switchable;
  /** What it needs is missing, so it is off whatever was chosen. */
  lacking?: boolean;
}

/** A switch that saves at once. */
export function SettingSwitch({ settings, name, lacking, ...content }: SwitchProps) {
  const save = useSave();
  const on = (save.isPending ? save.variables : settings)[name] === true;
  return (
    <Switch
      {...content}
      checked={on && !lacking}
      disabled={lacking}
      onChange={(next) => save.mutate({ [name]: next })}
    />
  );
}
