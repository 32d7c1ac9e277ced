import { useRef } from 'react';
import { isRefusal } from './client.ts';

/** Not `randomUUID`, which a back office opened over plain HTTP on a local network does not have. */
export const randomId = () =>
  crypto.getRandomValues(new BigUint64Array(2)).reduce((id, part) => id + part.toString(36), '');

/** Sends a request under one key until the server has said yes or no, so that trying again never does it twice. */
export function useIdempotency() {
  const key = useRef<string>(undefined);
  return async <Answer>(send: (header: { 'idempotency-key': string }) => Promise<Answer>) => {
    key.current ??= randomId();
    try {
      const answer = await send({ 'idempotency-key': key.current });
      key.current = undefined;
      return answer;
    } catch (error) {
      if (isRefusal(error)) key.current = undefined;
      throw error;
    }
  };
}
