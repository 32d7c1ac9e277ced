import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Picker } from '../../ui/choices.tsx';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useOfficeTexts } from '../texts.ts';
import { checkPolicy, type Policy, type Rule } from './queries.ts';

interface Props {
  policy: Policy;
  /** Past the last rule, it adds one. */
  index: number;
  tools: string[];
  onChange: (changes: Pick<Policy, 'rules'>) => void;
  onClose: () => void;
}

const blank: Rule = { id: '', when: '', effect: 'approve' };
const example = { id: 'large-refunds', tool: 'refund.request', when: 'context.amount > 5000' };
const asCode = { className: 'expression', dir: 'ltr', autoCapitalize: 'off', spellCheck: false };

export function RuleSheet({ policy, index, tools, onChange, onClose }: Props) {
  const { t } = useOfficeTexts();
  const before = policy.rules[index];
  const [rule, setRule] = useState(before ?? blank);
  const [typed, setTyped] = useState(before?.tools?.join(', ') ?? '');
  const named = typed.split(/[\s,]+/).filter(Boolean);
  const begun = named.at(-1) ?? '';
  const offered = begun && !tools.includes(begun) ? tools.filter((tool) => tool.includes(begun)).slice(0, 6) : [];

  function keep(rules: Rule[]) {
    onChange({ rules });
    onClose();
  }

  const check = useMutation({
    meta: { inlineError: true },
    mutationFn: (rules: Rule[]) => checkPolicy({ ...policy, rules }),
    onSuccess: ({ faults }, rules) => faults.length === 0 && keep(rules),
  });
  const faultIn = (field: keyof Rule) =>
    check.data?.faults.find(({ path }) => path[1] === index && path[2] === field)?.message;
  const elsewhere = check.data?.faults.find(({ path }) => path[1] !== index)?.message;
  const edited = { ...rule, when: rule.when.trim() || 'true', tools: named.length > 0 ? named : undefined };

  return (
    <Sheet
      title={t(before ? 'office-policy:rule' : 'office-policy:addRule')}
      onClose={onClose}
      action={{
        text: t('office-policy:done'),
        disabled: !rule.id,
        busy: check.isPending,
        onClick: () => check.mutate(policy.rules.toSpliced(index, 1, edited)),
      }}
      error={check.error ?? elsewhere}
    >
      <Picker
        look="tabs"
        label={t('office-policy:effect')}
        options={(['approve', 'deny'] as const).map((value) => ({ value, text: t(`office-policy:effects.${value}`) }))}
        value={rule.effect}
        onChange={(effect) => setRule({ ...rule, effect })}
      />
      <Section footer={t('office-policy:ruleFooter')}>
        <Field
          {...asCode}
          label={t('office-policy:id')}
          placeholder={example.id}
          maxLength={40}
          value={rule.id}
          error={faultIn('id')}
          onChange={(id) => setRule({ ...rule, id: id.replaceAll(' ', '-') })}
        />
        <Field
          {...asCode}
          label={t('office-policy:tools')}
          placeholder={example.tool}
          value={typed}
          error={faultIn('tools')}
          onChange={setTyped}
        />
        {offered.map((tool) => (
          <ButtonCell key={tool} tone="accent" title={tool} onClick={() => setTyped(named.with(-1, tool).join(', '))} />
        ))}
        <Field
          {...asCode}
          multiline
          label={t('office-policy:when')}
          placeholder={example.when}
          maxLength={1000}
          value={rule.when}
          error={faultIn('when')}
          onChange={(when) => setRule({ ...rule, when })}
        />
      </Section>
      {before && (
        <Section>
          <ButtonCell
            tone="danger"
            icon={Trash2}
            title={t('office-policy:removeRule')}
            onClick={() => keep(policy.rules.toSpliced(index, 1))}
          />
        </Section>
      )}
    </Sheet>
  );
}
