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

/** The message that another is a reply to. */
const Quoted = z.object({
  text: z.string().optional(),
  reply_markup: z
    .object({ inline_keyboard: z.array(z.array(z.object({ callback_data: z.string().optional() }))) })
    .optional(),
});

const Tapped = z.object({
  message_id: z.int(),
  chat,
  reply_to_message: Quoted.pick({ text: true }).optional(),
  photo: z.array(z.object({})).optional(),
});

/** Only that a message has this is stored. */
const present = z.object({}).optional();

/** What a person does in their private chat. Only the fields named here are stored. */
export const ChatUpdate = z.union([
  update({
    message: z.object({
      from,
      chat,
      message_id: z.int().optional(),
      reply_to_message: Quoted.omit({ text: true }).optional(),
      text: z.string().optional(),
      /** The same photo in several sizes, the largest last. */
      photo: z.array(z.object({ file_id: z.string() })).optional(),
      caption: z.string().optional(),
      media_group_id: z.string().optional(),
      ...{ voice: present, video_note: present, video: present, audio: present, document: present },
      contact: z.object({ phone_number: z.string() }).optional(),
    }),
  }),
  update({ callback_query: z.object({ id: z.string(), from, message: Tapped, data: z.string() }) }),
  update({ my_chat_member: z.object({ from, chat, new_chat_member: z.object({ status: z.string() }) }) }),
]);
export type ChatUpdate = z.infer<typeof ChatUpdate>;

const inGroup = { chat: z.object({ id: z.int(), type: z.enum(['group', 'supergroup']), title: z.string() }) };
const member = { from: from.pick({ id: true }) };

/** The little that matters in a group. What people say there is never stored. */
export const GroupUpdate = z.union([
  update({ message: z.object({ ...member, ...inGroup, text: z.string().regex(/^\/(un)?linkshop(@\w+)?$/) }) }),
  update({ message: z.object({ ...member, ...inGroup, migrate_to_chat_id: z.int() }) }),
  update({
    callback_query: z.object({
      ...member,
      id: z.string(),
      data: z.string(),
      message: z.object({ ...inGroup, message_id: z.int() }),
    }),
  }),
  update({ my_chat_member: z.object({ ...member, ...inGroup, new_chat_member: z.object({ status: z.string() }) }) }),
]);
export type GroupUpdate = z.infer<typeof GroupUpdate>;

export function groupOf(update: GroupUpdate) {
  if ('message' in update) return update.message.chat;
  return 'callback_query' in update ? update.callback_query.message.chat : update.my_chat_member.chat;
}

type Sent<From> = { message: { from: From } } | { callback_query: { from: From } } | { my_chat_member: { from: From } };

export function senderOf<From>(update: Sent<From>) {
  if ('message' in update) return update.message.from;
  return 'callback_query' in update ? update.callback_query.from : update.my_chat_member.from;
}

export const causeOf = (update: { update_id: number }) => `telegram:${update.update_id}`;
