import type { Right } from '../access.ts';

/** A notice with a right is sent only if its reader still has that right when its turn comes. */
export type Queued = Notice & { right?: Right };

/** Why a payment was not the order's to keep. */
export type Surplus = 'late' | 'double' | 'wrong_amount';

/** A message to one person, as a key and references. The bot words it when it sends it, in their language of the moment. */
export type Notice =
  /** Redraw the live cart message, if there is one. */
  | { key: 'cart' }
  /** Reword the command menu, the menu button and the live cart message. */
  | { key: 'language' }
  /** The owner has reworded a command or the menu button. */
  | { key: 'menus' }
  /** An owner has changed their role, or removed them from the staff. */
  | { key: 'role' }
  /** The journal was sealed. The digest is for an owner to keep. */
  | { key: 'seal'; number: number; digest: string; previous: string | null }
  /** Backups need an owner, or a restore awaits their review. */
  | { key: 'backups' }
  /** The order can be paid, by its link or the shop's instructions, or its method has a problem. */
  | { key: 'payable'; order: string }
  | { key: 'paid'; order: string }
  | { key: 'status'; order: string; status: string }
  | { key: 'goods'; order: string }
  | { key: 'document'; order: string; document: string }
  | { key: 'refunded' | 'refund_failed'; order: string; amount: number; currency: string }
  /** A payment that the order could not take is being given back. `staff_surplus` says so to staff. */
  | { key: 'surplus' | 'staff_surplus'; order: string; amount: number; currency: string; why: Surplus }
  /** An order needs staff: it is confirmed, awaits a transfer, or ended while they had it. */
  | { key: 'staff_order'; order: string }
  /** Nobody has accepted the order yet. */
  | { key: 'staff_reminder'; order: string }
  /** A customer has written to the shop. */
  | { key: 'staff_support'; conversation: string; message: number }
  | { key: 'support_reply'; message: number }
  /** The assistant has answered, handed over or failed. */
  | { key: 'assistant'; turn: string }
  /** What an owner's flow says or asks. */
  | { key: 'flow_message'; message: number }
  /** A version of a flow awaits an owner's approval. */
  | { key: 'flow_review'; name: string; hash: string }
  /** A flow's command has come or gone, so the command menu is out of date. */
  | { key: 'commands' }
  | { key: 'offer'; offer: string }
  | { key: 'broadcast'; broadcast: string }
  /** A sale has brought a variant's count down to the `lowStock` setting. */
  | { key: 'low_stock'; product: number; variant: number; left: number }
  /** A report that was wanted in the chat is ready, or has failed. */
  | { key: 'report'; report: string }
  | { key: 'attention'; item: number }
  /** A held call: to those who can answer it, and once it has ended to the person who waited. */
  | { key: 'approval'; hash: string }
  | { key: 'owner_link' };
