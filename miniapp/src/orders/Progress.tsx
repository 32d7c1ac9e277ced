import type { Order } from '../api/types.ts';
import { useTexts } from '../i18n.ts';
import { stagesOf, statusLooks } from './status.ts';

/** Where the order stands, in words and as a timeline. */
export function Progress({ order }: { order: Order }) {
  const { t, time } = useTexts();
  const { status, ending, mine, expiresAt } = order;
  const { at } = order.fulfilment;
  const { icon: Icon, tone } = statusLooks[status];
  const stages = stagesOf(order);
  const reached = stages.indexOf(status);

  function explanation() {
    if (ending) return t(`ending.${ending}`);
    if (!mine || status === 'expired' || status === 'cancelled') return undefined;
    return t(`app:order.next.${status}`, { time: time(expiresAt, 'deadline') });
  }

  return (
    <div className="progress" data-tone={tone}>
      {reached < 0 ? (
        <span className="emblem">
          <Icon size={34} />
        </span>
      ) : (
        <ol aria-label={t('app:order.progress')}>
          {stages.map((stage, index) => {
            const StageIcon = statusLooks[stage].icon;
            return (
              <li key={stage} data-reached={index <= reached} aria-current={index === reached && 'step'}>
                <span role="img" aria-label={t(`status.${stage}`)}>
                  <StageIcon size={20} />
                </span>
              </li>
            );
          })}
        </ol>
      )}
      <div aria-live="polite">
        <h2>{t(`status.${status}`)}</h2>
        {explanation() && <p>{explanation()}</p>}
        {at !== null && !ending && status !== 'done' && (
          <p>
            {t('pickupTime')}: <b>{time(at, 'slot')}</b>
          </p>
        )}
      </div>
    </div>
  );
}
