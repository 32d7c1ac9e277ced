import { createContext, use } from 'react';
import type { PersonView, View } from '../api.ts';
import type { InvoiceStatus } from '../sheets/Payment.tsx';
import type { Question } from '../sheets/Popup.tsx';

/** What any part of the phone can see and do. Failures are shown as a toast, so no action rejects. */
export interface PhoneContext {
  bot: View['bot'];
  person: PersonView;
  say(text: string): Promise<void>;
  sendPhoto(photo: File, caption: string): Promise<void>;
  act(action: 'block' | 'unblock' | 'allowWriting' | 'markRead'): Promise<void>;
  sendCallback(messageId: number, data: string): Promise<void>;
  openApp(url: string, startParam?: string): Promise<void>;
  openLink(url: string): void;
  toast(text: string): void;
  /** Resolves with the id of the button that was pressed, if one was. */
  ask(question: Question): Promise<string | undefined>;
  checkOut(slug: string): Promise<InvoiceStatus>;
}

export const Context = createContext<PhoneContext | undefined>(undefined);

export function usePhone() {
  const phone = use(Context);
  if (!phone) throw new Error('usePhone works only inside <Phone>.');
  return phone;
}
