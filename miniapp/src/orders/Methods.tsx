import { Banknote, CreditCard, Landmark, Send, Star } from 'lucide-react';
import type { Method, Order } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { Choice } from '../ui/choices.tsx';
import { Section } from '../ui/list.tsx';

export const methodIcons = { stripe: CreditCard, telegram: Send, stars: Star, cash: Banknote, transfer: Landmark };

interface Props {
  methods: Order['methods'];
  value: Method | undefined;
  onChange: (method: Method) => void;
}

export function Methods({ methods, value, onChange }: Props) {
  const { t } = useTexts();
  return (
    <Section role="radiogroup" title={t('app:checkout.method')}>
      {methods.map(({ method, problem }) => (
        <Choice
          key={method}
          group="method"
          icon={methodIcons[method]}
          title={t(`method.${method}`)}
          subtitle={problem?.title}
          checked={method === value}
          disabled={problem !== null}
          onChange={() => onChange(method)}
        />
      ))}
    </Section>
  );
}
