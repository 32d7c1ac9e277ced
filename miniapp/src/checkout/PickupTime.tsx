import { useQuery } from '@tanstack/react-query';
import { byDay, dayOf } from '@tillroll/shared';
import { Clock } from 'lucide-react';
import { useState } from 'react';
import { useShop } from '../api/session.ts';
import { useChoose } from '../cart/cart.ts';
import { useTexts } from '../i18n.ts';
import { scheduleQuery } from '../shell/schedule.tsx';
import { Picker } from '../ui/choices.tsx';
import { ButtonCell, Section } from '../ui/list.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Waiting } from '../ui/states.tsx';
import './checkout.css';

export function PickupTime({ at }: { at: number }) {
  const { t, time } = useTexts();
  const [open, setOpen] = useState(false);
  return (
    <>
      <ButtonCell icon={Clock} title={time(at, 'slot')} subtitle={t('pickupTime')} onClick={() => setOpen(true)} />
      {open && <SlotSheet at={at} onClose={() => setOpen(false)} />}
    </>
  );
}

function SlotSheet({ at, onClose }: { at: number; onClose: () => void }) {
  const { t, time } = useTexts();
  const { timezone } = useShop();
  const { choose } = useChoose();
  const query = useQuery(scheduleQuery);
  const [picked, setPicked] = useState(at);
  const days = byDay(query.data?.slots ?? [], timezone);
  const shown = days.find(({ day }) => day === dayOf(picked, timezone)) ?? days[0];
  const slot = shown?.times.includes(picked) ? picked : (shown?.first ?? at);

  function apply() {
    choose({ slot });
    onClose();
  }

  return (
    <Sheet title={t('pickupTime')} onClose={onClose} action={{ text: time(slot, 'slot'), onClick: apply }}>
      {!query.data && <Waiting query={query} />}
      {shown && (
        <div className="slots">
          <Picker
            look="strip"
            label={t('app:checkout.day')}
            options={days.map(({ first }) => ({ value: String(first), text: time(first, 'day') }))}
            value={String(shown.first)}
            onChange={(value) => setPicked(Number(value))}
          />
          <Section>
            <Picker
              look="chips"
              label={t('pickupTime')}
              options={shown.times.map((other) => ({ value: String(other), text: time(other, 'clock') }))}
              value={String(slot)}
              onChange={(value) => setPicked(Number(value))}
            />
          </Section>
        </div>
      )}
    </Sheet>
  );
}
