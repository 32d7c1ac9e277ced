import { type Db, sqlOf } from './connect.ts';

/** Does work that processes take turns at. The lock lasts as long as the transaction, which may stand idle meanwhile. */
export const inTurn = <Result>(db: Db, name: string, work: (tx: Db) => Promise<Result>) =>
  db.transaction(async (tx) => {
    await sqlOf(tx)`set local idle_in_transaction_session_timeout = 0`;
    await sqlOf(tx)`select pg_advisory_xact_lock(hashtextextended(${`tillroll ${name}`}, 0))`;
    return work(tx);
  });
