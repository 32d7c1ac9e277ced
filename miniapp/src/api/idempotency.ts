import { useRef } from 'react';
import { isRefusal } from './client.ts';

/** Sends a request under one key until the server has said yes or no, so that trying again never does it twice. */
export function useIdempotency() {
  const key = useRef<string>(undefined);
  return async <Answer>(send: (header: { 'idempotency-key': string }) => Promise<Answer>) => {
    key.current ??= crypto.randomUUID();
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
