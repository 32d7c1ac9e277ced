import { CircleAlert, CircleCheck } from 'lucide-react';
import { useEffect } from 'react';
import { createStore } from '../store.ts';
import { vibrate } from '../telegram.ts';
import './toast.css';

const icons = { success: CircleCheck, error: CircleAlert };
const shownMs = { success: 2500, error: 6000 };

const latest = createStore<{ text: string; kind: keyof typeof icons } | null>(null);

export function toast(text: string, kind: keyof typeof icons = 'success') {
  vibrate(kind);
  latest.set({ text, kind });
}

export function Toasts() {
  const shown = latest.useValue();
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => latest.set(null), shownMs[shown.kind]);
    return () => clearTimeout(timer);
  }, [shown]);
  const Icon = icons[shown?.kind ?? 'success'];
  return (
    <div role="status" className="toasts">
      {shown && (
        <p key={shown.text}>
          <Icon size={22} />
          {shown.text}
        </p>
      )}
    </div>
  );
}
