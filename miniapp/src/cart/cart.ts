import { queryOptions, useMutation, useMutationState, useSuspenseQuery } from '@tanstack/react-query';
import { refresh, remember } from '../api/cache.ts';
import { api, read } from '../api/client.ts';
import type { Cart, Choices } from '../api/types.ts';
import { applyChange, type Change } from './changes.ts';

export const cartQuery = queryOptions({ queryKey: ['cart'], queryFn: () => read(api.cart.$get()) });

function send(change: Change) {
  if ('choices' in change) return api.cart.$patch({ json: change.choices });
  const { variant, extras, quantity } = change.line;
  return api.cart.items[':variantId'].$put({ param: { variantId: String(variant) }, json: { quantity, extras } });
}

/** Changes reach the server one at a time, in order. Those made offline wait for the network. */
function useChange(inlineError = false) {
  return useMutation({
    mutationKey: ['cart'],
    scope: { id: 'cart' },
    networkMode: 'online',
    meta: { inlineError },
    mutationFn: (change: Change) => read(send(change)),
    onSuccess: (cart) => remember(cartQuery.queryKey, cart),
    onError: () => void refresh('cart'),
  });
}

export function useSetLine() {
  const { mutate } = useChange();
  return (change: Extract<Change, { line: unknown }>) => mutate(change);
}

export function useChoose({ inlineError = false } = {}) {
  const { mutate, mutateAsync, isPending, error } = useChange(inlineError);
  return {
    choose: (choices: Choices, onSuccess?: () => void) => mutate({ choices }, { onSuccess }),
    chooseAndWait: (choices: Choices) => mutateAsync({ choices }),
    isPending,
    error,
  };
}

/** The server's cart with the unanswered changes laid over it. One that is refused simply drops out. */
export function useCart(): Cart {
  const { data } = useSuspenseQuery(cartQuery);
  const unanswered = useMutationState({
    filters: { mutationKey: ['cart'], status: 'pending' },
    // Only `useChange` makes mutations with this key.
    select: ({ state }) => state.variables as Change,
  });
  return unanswered.reduce(applyChange, data);
}
