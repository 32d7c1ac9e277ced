import { useEffect, useState } from 'react';
import type { Invoice } from '../../../src/telegram/state.ts';
import { api } from '../api.ts';
import { formatPrice } from '../format.ts';
import { IconButton } from '../Icon.tsx';
import { usePhone } from '../phone/context.ts';
import { useDialog } from './Popup.tsx';

export type InvoiceStatus = 'paid' | 'cancelled' | 'failed' | 'pending';

export function Payment({ slug, onClose }: { slug: string; onClose: (status: InvoiceStatus) => void }) {
  const { person } = usePhone();
  const [invoice, setInvoice] = useState<Invoice>();
  const [paying, setPaying] = useState(false);
  const [error, setError] = useState('');
  const close = () => onClose(paying ? 'pending' : error ? 'failed' : 'cancelled');
  const dialog = useDialog(close);
  const showFailure = (failure: Error) => setError(failure.message);

  useEffect(() => {
    api.invoices[':slug']
      .$get({ param: { slug } })
      .then(async (response) => setInvoice(await response.json()))
      .catch((failure: Error) => setError(failure.message));
  }, [slug]);

  async function pay() {
    setPaying(true);
    setError('');
    const result = await (await api.people[':key'].pay.$post({ param: { key: person.key }, json: { slug } })).json();
    if (result.status === 'paid') onClose('paid');
    else setError(result.error);
  }

  return (
    <div className="backdrop">
      <div className="payment" role="dialog" aria-label="Payment" {...dialog}>
        <header className="sheet-header">
          <IconButton icon="close" label="Close payment" onClick={close} />
          <h2>Test payment</h2>
        </header>
        {invoice && <Bill invoice={invoice} />}
        {error && <p role="alert">{error}</p>}
        {invoice && (
          <button
            type="button"
            className="wide-button"
            disabled={paying}
            aria-busy={paying}
            onClick={() =>
              pay()
                .catch(showFailure)
                .finally(() => setPaying(false))
            }
          >
            Pay {formatPrice(invoice.total, invoice.currency)}
          </button>
        )}
      </div>
    </div>
  );
}

function Bill({ invoice: { title, description, prices, currency } }: { invoice: Invoice }) {
  return (
    <div className="bill">
      <h3>{title}</h3>
      <p>{description}</p>
      <dl>
        {[...prices.entries()].map(([line, { label, amount }]) => (
          <div key={line}>
            <dt>{label}</dt>
            <dd>{formatPrice(amount, currency)}</dd>
          </div>
        ))}
        <div>
          <dt>Payment method</dt>
          <dd>{currency === 'XTR' ? 'Telegram Stars' : 'Test card •••• 4242'}</dd>
        </div>
      </dl>
    </div>
  );
}
