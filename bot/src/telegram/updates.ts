import { z } from 'zod';

/** Always sent: if left out, Telegram keeps whichever list it had before. */
export const allowedUpdates = ['message', 'callback_query', 'pre_checkout_query', 'my_chat_member'] as const;

const from = z.object({
  id: z.int(),
  first_name: z.string(),
  last_name: z.string().optional(),
  language_code: z.string().optional(),
});
const chat = z.object({ type: z.literal('private') });
const terms = { currency: z.string(), total_amount: z.int(), invoice_payload: z.string() };

const Payment = z.object({
  ...terms,
  telegram_payment_charge_id: z.string(),
  provider_payment_charge_id: z.string().optional(),
});
export type Payment = z.infer<typeof Payment>;

const update = <Shape extends z.ZodRawShape>(shape: Shape) => z.object({ update_id: z.int(), ...shape });

export const PreCheckout = update({ pre_checkout_query: z.object({ id: z.string(), from, ...terms }) });

/** Money counts wherever it was paid, so these ask nothing of the chat. */
export const Charged = update({ message: z.object({ successful_payment: Payment }) });
export const Refunded = update({ message: z.object({ refunded_payment: Payment }) });

const Tapped = z.object({ message_id: z.int(), chat, photo: z.array(z.object({})).optional() });

/** What a person does in their private chat. Only the fields named here are stored. */
export const ChatUpdate = z.union([
  update({
    message: z.object({
      from,
      chat,
      text: z.string().optional(),
      contact: z.object({ phone_number: z.string() }).optional(),
    }),
  }),
  update({ callback_query: z.object({ id: z.string(), from, message: Tapped, data: z.string() }) }),
  update({ my_chat_member: z.object({ from, chat, new_chat_member: z.object({ status: z.string() }) }) }),
]);
export type ChatUpdate = z.infer<typeof ChatUpdate>;

export function senderOf(update: ChatUpdate) {
  if ('message' in update) return update.message.from;
  return 'callback_query' in update ? update.callback_query.from : update.my_chat_member.from;
}

export const causeOf = (update: { update_id: number }) => `telegram:${update.update_id}`;
