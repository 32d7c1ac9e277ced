import { useState } from 'react';
import { describe, isRefusal } from '../api/client.ts';
import type { Cart } from '../api/types.ts';
import { useChoose } from '../cart/cart.ts';

const names = ['postcode', 'address', 'phone', 'note'] as const;
type Name = (typeof names)[number];
type Texts = Partial<Record<Name, string>>;

export type Details = ReturnType<typeof useDetails>;

/** Takes the buyer to the field that a refusal, such as `phone_required`, is about. */
export function focusCause(error: Error) {
  if (!isRefusal(error)) return;
  const name = error.code === 'outside_zones' ? 'postcode' : names.find((name) => error.code.startsWith(`${name}_`));
  if (name) document.getElementsByName(name)[0]?.focus();
}

/** Checkout's text fields. Each is saved in the cart when it is left, so the chat knows it too. */
export function useDetails(saved: Cart['choices']) {
  const { chooseAndWait } = useChoose({ inlineError: true });
  const [drafts, setDrafts] = useState<Texts>({});
  const [errors, setErrors] = useState<Texts>({});

  async function save(name: Name) {
    const typed = drafts[name];
    if (typed === undefined) return;
    await chooseAndWait({ [name]: typed.trim() || null });
    setDrafts((now) => (now[name] === typed ? { ...now, [name]: undefined } : now));
  }

  return {
    field: (name: Name) => ({
      name,
      value: drafts[name] ?? saved[name] ?? '',
      error: errors[name],
      onChange(typed: string) {
        setDrafts((now) => ({ ...now, [name]: typed }));
        setErrors((now) => ({ ...now, [name]: undefined }));
      },
      onBlur: () => save(name).catch((error) => setErrors((now) => ({ ...now, [name]: describe(error) }))),
    }),
    /** Telegram's main button takes no focus, so the last field may not have been left. Pickup shows only the note. */
    saveAll: () => Promise.all((saved.fulfilment === 'delivery' ? names : (['note'] as const)).map(save)),
  };
}
