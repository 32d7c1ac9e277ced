import { type Account, newId } from './account.ts';
import { stepOf } from './amounts.ts';
import type { BalanceTransaction } from './state.ts';

/** Stripe makes a charge's balance transaction after the payment, and promises it only within an hour. */
const delaySeconds = 60;

export const disputeFee = 1500;

/** Books a movement of the account's balance. The sandbox is settled in whatever currency was paid. */
export function transact(
  account: Account,
  moved: Pick<BalanceTransaction, 'amount' | 'currency' | 'fee' | 'source' | 'type'>,
) {
  const transaction: BalanceTransaction = {
    id: newId('txn'),
    object: 'balance_transaction',
    created: account.seconds(),
    net: moved.amount - moved.fee,
    ...moved,
  };
  account.state.transactions[transaction.id] = transaction;
  return transaction;
}

/** Takes 2.9% and 30 of the smallest unit from each paid charge whose time has come. */
export function takeFees(account: Account) {
  for (const charge of Object.values(account.state.charges)) {
    const { id, amount, currency, paid, created } = charge;
    if (!paid || charge.balance_transaction || created + delaySeconds > account.seconds()) continue;
    const step = stepOf(currency);
    const fee = Math.round((amount * 0.029 + 30) / step) * step;
    charge.balance_transaction = transact(account, { amount, currency, fee, source: id, type: 'charge' }).id;
    account.changed();
  }
}
