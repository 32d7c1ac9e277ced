import { useEffect, useEffectEvent } from 'react';
import { createStore } from '../store.ts';
import { type MainButtonLook, onBackButton, onMainButton, setBackButton, setMainButton } from '../telegram.ts';

/** An open sheet has its own buttons, and hides the main button of its page. */
const openSheets = createStore(0);

/** Sends only a commit's last word to Telegram, so that a button does not blink between two pages. */
function batched<Value>(send: (value: Value) => void) {
  let turns = 0;
  return (value: Value) => {
    const turn = ++turns;
    queueMicrotask(() => turn === turns && send(value));
  };
}

const showMain = batched(setMainButton);
const showBack = batched(setBackButton);

/** Telegram's main button, shown for as long as this is rendered. A page has at most one. */
export function MainButton({ text, disabled, busy, onClick }: MainButtonLook & { onClick: () => void }) {
  const covered = openSheets.useValue() > 0;
  const press = useEffectEvent(() => disabled || busy || covered || onClick());
  useEffect(() => onMainButton(() => press()), []);
  useEffect(() => {
    if (covered) return;
    showMain({ text, disabled, busy });
    return () => showMain(undefined);
  }, [text, disabled, busy, covered]);
  return null;
}

const backHandlers: (() => void)[] = [];

/** Telegram's back button. Of several, the one that was rendered last answers. */
export function BackButton({ onClick }: { onClick: () => void }) {
  const press = useEffectEvent(onClick);
  useEffect(() => {
    const handler = () => press();
    backHandlers.push(handler);
    showBack(backHandlers.length);
    const stop = onBackButton(() => {
      if (backHandlers.at(-1) === handler) handler();
    });
    return () => {
      stop();
      backHandlers.splice(backHandlers.indexOf(handler), 1);
      showBack(backHandlers.length);
    };
  }, []);
  return null;
}

export function useHiddenMainButton() {
  useEffect(() => {
    openSheets.set(openSheets.get() + 1);
    return () => openSheets.set(openSheets.get() - 1);
  }, []);
}
