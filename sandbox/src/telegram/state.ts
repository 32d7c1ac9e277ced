import { randomInt } from 'node:crypto';
import type { BotCommand, LabeledPrice, MenuButton, Message, Update, User } from 'grammy/types';

export interface Group {
  id: number;
  type: 'group' | 'supergroup';
  title: string;
}

/** A person's private chat with the bot, or a group that they made. */
export interface Chat {
  user: User;
  group?: Group;
  /** The supergroup that a group has become. */
  movedTo?: number;
  /** The bot may write only after the person has. */
  started: boolean;
  /** In a group: the bot was removed. */
  blocked: boolean;
  messages: Message[];
  lastMessageId: number;
  unread: number;
  /** Slugs of the invoices that were sent here, by message id. */
  invoices: Record<number, string>;
  menuButton?: MenuButton;
}

export const emptyChat = (): Omit<Chat, 'user'> => ({
  started: false,
  blocked: false,
  messages: [],
  lastMessageId: 0,
  unread: 0,
  invoices: {},
});

export interface Invoice {
  title: string;
  description: string;
  payload: string;
  currency: string;
  prices: LabeledPrice[];
  total: number;
}

/** Money that moved. A refund has the charge id of its payment, and is always whole. */
export interface LedgerEntry {
  type: 'payment' | 'refund' | 'chargeback';
  chargeId: string;
  providerChargeId: string;
  userId: number;
  currency: string;
  amount: number;
  payload: string;
  date: number;
}

export interface PendingUpdate {
  update: Update;
  /** A webhook gets updates in order only within one queue. */
  queue: string;
  expiresAt: number;
  repeat: boolean;
}

interface StoredFile {
  name: string;
  type: string;
  base64: string;
}

/** All that outlives a restart, as plain JSON. */
export interface TelegramState {
  nextUpdateId: number;
  updates: PendingUpdate[];
  /** Empty means every kind. */
  allowedUpdates: string[];
  webhook?: { url: string; secret?: string; connections: number; lastError?: { date: number; message: string } };
  chats: Record<number, Chat>;
  files: Record<string, StoredFile>;
  /** By scope and language. */
  commands: Record<string, BotCommand[]>;
  menuButton: MenuButton;
  invoices: Record<string, Invoice>;
  ledger: LedgerEntry[];
}

export function emptyState(): TelegramState {
  return {
    nextUpdateId: randomInt(100_000_000, 900_000_000),
    updates: [],
    allowedUpdates: [],
    chats: {},
    files: {},
    commands: {},
    menuButton: { type: 'commands' },
    invoices: {},
    ledger: [],
  };
}
