import type { Product } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { Choice } from '../ui/choices.tsx';
import { Section } from '../ui/list.tsx';

type Group = Product['extras'][number];

export const chosenIn = ({ choices }: Group, extras: string[]) =>
  extras.filter((extra) => choices.some(({ id }) => id === extra));

interface Props {
  group: Group;
  currency: string;
  /** The chosen extras of all the product's groups. */
  extras: string[];
  onChange: (extras: string[]) => void;
}

export function ExtraGroup({ group, currency, extras, onChange }: Props) {
  const { t, money } = useTexts();
  const { title, min, max, choices } = group;
  const chosen = chosenIn(group, extras);
  const exactlyOne = min === 1 && max === 1;
  const rule = min === max ? 'exactly' : min === 0 ? 'upTo' : 'between';

  function toggle(id: string, on: boolean) {
    // Where only one fits, a new one takes the place of the old.
    const dropped = max === 1 ? chosen : [id];
    onChange([...extras.filter((extra) => !dropped.includes(extra)), ...(on ? [id] : [])]);
  }

  return (
    <Section title={title} aside={t(`app:product.${rule}`, { min, max })} role={exactlyOne ? 'radiogroup' : undefined}>
      {choices.map(({ id, title, price }) => (
        <Choice
          key={id}
          group={exactlyOne ? choices[0]?.id : undefined}
          title={title}
          after={price > 0 && `+${money(price, currency)}`}
          checked={chosen.includes(id)}
          disabled={max > 1 && chosen.length >= max && !chosen.includes(id)}
          onChange={(on) => toggle(id, on)}
        />
      ))}
    </Section>
  );
}
