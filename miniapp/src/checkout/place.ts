import { useMutation } from '@tanstack/react-query';
import type { InferRequestType } from 'hono/client';
import { cache, refresh, retryUnlessRefused } from '../api/cache.ts';
import { api, read } from '../api/client.ts';
import { useIdempotency } from '../api/idempotency.ts';
import type { Cart } from '../api/types.ts';
import { orderQuery } from '../orders/queries.ts';
import { startOver } from '../router.ts';
import { askToWrite, vibrate } from '../telegram.ts';
import { focusCause } from './details.ts';

type Request = InferRequestType<typeof api.orders.$post>['json'];

/** Orders the cart as the buyer saw it. If its total has changed since, the server refuses and names the new one. */
export function usePlaceOrder(saveDetails: () => Promise<unknown>) {
  const once = useIdempotency();
  return useMutation({
    async mutationFn({ cart: _, ...json }: Request & { cart: Cart }) {
      await saveDetails();
      await askToWrite();
      return once((header) => read(api.orders.$post({ header, json })));
    },
    async onSuccess({ id }) {
      await Promise.all([cache.prefetchQuery(orderQuery(id)), refresh('cart')]);
      vibrate('success');
      startOver({ page: 'order', id, justPlaced: true });
    },
    // If only the answer was lost, the order exists and the cart is empty. The same key finds that order.
    retry: retryUnlessRefused,
    onError(error) {
      focusCause(error);
      void refresh('cart');
    },
  });
}
