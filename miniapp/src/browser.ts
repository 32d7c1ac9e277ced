/** What stands in for Telegram in an ordinary browser. `staff/desktop` draws it. */
import { createStore } from './store.ts';
import type { MainButtonLook } from './telegram.ts';

function createButton<Look>(initial: Look) {
  const listeners = new Set<() => void>();
  return {
    ...createStore(initial),
    press() {
      for (const listener of [...listeners]) listener();
    },
    onPress(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export const mainButton = createButton<MainButtonLook | undefined>(undefined);

/** Holds how many things, such as pages and sheets, want to hear it. */
export const backButton = createButton(0);

interface Question {
  message: string;
  yes: string;
  no: string;
}

export const popup = createStore<(Question & { answer: (yes: boolean) => void }) | undefined>(undefined);

export const askInPage = (question: Question) =>
  new Promise<boolean>((answer) => popup.set({ ...question, answer })).finally(() => popup.set(undefined));

export function followSystemTheme() {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const mark = () => document.documentElement.classList.toggle('dark', dark.matches);
  document.documentElement.classList.add('browser');
  dark.addEventListener('change', mark);
  mark();
}
