const fromNetwork = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
const fromDriver = /^(CONNECTION_(CLOSED|DESTROYED|ENDED)|(CONNECT|QUEUE|QUERY)_TIMEOUT)$/;
/** A broken connection, a server that is stopping or starting, or one with no connection to spare. */
const fromServer = /^(08...|57P0[1-3]|53300)$/;

/** Whether a query failed because PostgreSQL is out of reach, and not for anything in the query. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  // The driver notes the query on a socket's error, which tells it from any other socket's.
  const ours = fromDriver.test(code) || fromServer.test(code) || (fromNetwork.test(code) && 'query' in error);
  return ours || isOutage(error.cause);
}
