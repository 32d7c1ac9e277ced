export interface Invoice {
  /** The payment's id, which Telegram hands back as the invoice's payload. */
  payment: string;
  title: string;
  description: string;
  amount: number;
  currency: string;
  /** Left out for Stars. */
  providerToken?: string;
}

/** Money that Telegram says has moved. `payment` is whatever the invoice's payload was, or empty. */
export interface TelegramCharge {
  payment: string;
  /** Telegram's charge id for Stars, and the provider's for other currencies. */
  reference: string;
  amount: number;
  currency: string;
}

/**
 * What the server asks of Telegram; the bot package implements it. Methods throw `Refusal` when Telegram says no,
 * and `Unavailable` when it asks to try later.
 */
export interface Telegram {
  /** `https://t.me/<bot>`. */
  botLink(): Promise<string>;
  createInvoiceLink(invoice: Invoice): Promise<string>;
  /** Succeeds too if the charge was refunded before. */
  refundStars(telegramId: number, reference: string): Promise<void>;
  /** One page of the bot's Stars ledger, oldest first. `null` stands for a row that is not an invoice's. */
  starLedger(offset: number): Promise<({ at: number; refunded: boolean; charge: TelegramCharge } | null)[]>;
}
