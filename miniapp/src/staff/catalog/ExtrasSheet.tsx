import { Plus, Trash2, X } from 'lucide-react';
import { IconButton, Stepper } from '../../ui/Button.tsx';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Cell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { showMoney } from '../typed.ts';
import { type GroupDraft, newChoice } from './draft.ts';
import { choiceFaults, isBlank } from './faults.ts';
import { type Form, patched } from './form.ts';
import { useCatalogTexts } from './texts.ts';

const mostChoices = 30;
const mostPicked = 20;

export function ExtrasSheet({ form, group, onClose }: { form: Form; group: GroupDraft; onClose: () => void }) {
  const { t } = useCatalogTexts();
  const { draft, change, currency, tried } = form;
  const { choices, min, max } = group;
  const most = Math.min(choices.length, mostPicked);
  const set = (fields: Partial<GroupDraft>) => change({ extras: patched(draft.extras, group.key, fields) });
  const fewer = choices.length - 1;
  return (
    <Sheet title={t('extras.group')} onClose={onClose} action={{ text: t('done'), onClick: onClose }}>
      <Section>
        <Field
          first={!group.title}
          label={t('extras.name')}
          placeholder={t('extras.nameHint')}
          maxLength={255}
          value={group.title}
          error={tried && isBlank(group.title) ? t('fault.empty') : undefined}
          onChange={(title) => set({ title })}
        />
      </Section>
      <Section>
        {choices.map((choice, at) => {
          const faults = choiceFaults(choice, currency);
          const edit = (fields: Partial<typeof choice>) => set({ choices: choices.with(at, { ...choice, ...fields }) });
          return (
            <div key={choice.id} className="with-controls extra-choice">
              <Field
                label={t('extras.choice', { number: at + 1 })}
                maxLength={255}
                value={choice.title}
                error={tried && faults.title ? t('fault.empty') : undefined}
                onChange={(title) => edit({ title })}
              />
              <Field
                label={t('variant.price', { currency })}
                placeholder={showMoney(0, currency)}
                inputMode="decimal"
                value={choice.price}
                error={tried && faults.price ? t('fault.money', { example: showMoney(50, currency) }) : undefined}
                onChange={(price) => edit({ price })}
              />
              <IconButton
                icon={X}
                label={t('extras.removeChoice', { number: at + 1 })}
                disabled={fewer === 0}
                onClick={() =>
                  set({ choices: choices.toSpliced(at, 1), min: Math.min(min, fewer), max: Math.min(max, fewer) })
                }
              />
            </div>
          );
        })}
        {choices.length < mostChoices && (
          <ButtonCell
            tone="accent"
            icon={Plus}
            title={t('extras.addChoice')}
            onClick={() => set({ choices: [...choices, newChoice()] })}
          />
        )}
      </Section>
      <Section title={t('extras.picks')}>
        <Cell
          title={t('extras.min')}
          after={
            <Stepper
              name={t('extras.min')}
              value={min}
              max={most}
              onChange={(to) => set({ min: to, max: Math.max(max, to) })}
            />
          }
        />
        <Cell
          title={t('extras.max')}
          after={
            <Stepper
              name={t('extras.max')}
              value={max}
              min={Math.max(min, 1)}
              max={most}
              onChange={(to) => set({ max: to })}
            />
          }
        />
      </Section>
      <Section>
        <ButtonCell
          tone="danger"
          icon={Trash2}
          title={t('extras.removeGroup')}
          onClick={() => change({ extras: draft.extras.filter((other) => other !== group) })}
        />
      </Section>
    </Sheet>
  );
}
