import { ShoppingBag } from 'lucide-react';
import type { CartPart } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { go, startOver } from '../router.ts';
import { ClosedNotice } from '../shell/schedule.tsx';
import { Button } from '../ui/Button.tsx';
import { MainButton } from '../ui/chrome.ts';
import { ButtonCell, Cell, Section } from '../ui/list.tsx';
import { Page } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import { Notice, Placeholder } from '../ui/states.tsx';
import { useCart } from './cart.ts';
import { isDigital, keyOf, partsOf } from './changes.ts';
import { LineStepper } from './LineStepper.tsx';
import './cart.css';

const checkOut = (part: CartPart) => go({ page: 'checkout', digital: isDigital(part) });
const isBlocked = ({ lines }: CartPart) => lines.some(({ problem }) => problem);

export function CartPage() {
  const { t, money } = useTexts();
  const [first, second] = partsOf(useCart());
  if (!first) return <EmptyCart />;
  return (
    <Page title={t('app:cart.title')}>
      <ClosedNotice />
      <Lines part={first} />
      {second && (
        <>
          <Notice>{t('app:cart.twoOrders')}</Notice>
          <Lines part={second} apart />
        </>
      )}
      <MainButton
        text={t('app:cart.checkOut', { amount: money(first.subtotal, first.currency) })}
        disabled={isBlocked(first)}
        onClick={() => checkOut(first)}
      />
    </Page>
  );
}

/** A part that is `apart` has its own way to checkout, as the main button serves the other. */
function Lines({ part, apart }: { part: CartPart; apart?: boolean }) {
  const { t, money } = useTexts();
  const { lines, currency, subtotal } = part;
  return (
    <Section title={apart ? t('fulfilment.digital') : undefined}>
      {lines.map((line) => (
        <Cell
          key={keyOf(line)}
          before={<Picture id={line.picture} />}
          title={line.title}
          subtitle={
            <span className="line-facts">
              {line.detail}
              <b>{money(line.subtotal, currency)}</b>
              {line.problem && <span role="alert">{line.problem.title}</span>}
            </span>
          }
          after={<LineStepper line={line} currency={currency} />}
        />
      ))}
      {apart && (
        <ButtonCell
          tone="accent"
          title={t('app:cart.checkOutDigital')}
          after={money(subtotal, currency)}
          disabled={isBlocked(part)}
          onClick={() => checkOut(part)}
        />
      )}
    </Section>
  );
}

export function EmptyCart() {
  const { t } = useTexts();
  return (
    <Page>
      <Placeholder icon={ShoppingBag} title={t('app:cart.empty')} text={t('app:cart.emptyText')}>
        <Button onClick={() => startOver()}>{t('app:browse')}</Button>
      </Placeholder>
    </Page>
  );
}
