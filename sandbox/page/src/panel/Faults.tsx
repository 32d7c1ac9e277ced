import { useState } from 'react';
import { api, type View } from '../api.ts';
import { Icon } from '../Icon.tsx';
import { Switch } from './Switch.tsx';
import './faults.css';

/** Flips a switch, and keeps what came of the last one. */
export function useFlip() {
  const [outcome, setOutcome] = useState('');

  function flip(provider: string, id: string) {
    api.flip
      .$post({ json: { provider, id } })
      .then(async (response) => setOutcome((await response.json()).outcome))
      .catch((error: Error) => setOutcome(error.message));
  }

  return { outcome, flip };
}

export function Faults({ faults }: Pick<View, 'faults'>) {
  const { outcome, flip } = useFlip();
  const active = faults.flatMap(({ switches }) => switches).filter(({ on }) => on).length;

  return (
    <details className="faults">
      <summary>
        Make things go wrong {active > 0 && <span className="badge">{active} on</span>}
        <Icon name="down" />
      </summary>
      <div className="fault-list">
        {faults.map(({ provider, switches }) => (
          <fieldset key={provider}>
            <legend>{provider}</legend>
            {switches.map(({ id, label, kind, on = false }) =>
              kind === 'toggle' ? (
                <Switch key={id} label={label} on={on} onFlip={() => flip(provider, id)} />
              ) : (
                <button key={id} type="button" className="chip" onClick={() => flip(provider, id)}>
                  {label}
                </button>
              ),
            )}
          </fieldset>
        ))}
      </div>
      <output>{outcome}</output>
    </details>
  );
}
