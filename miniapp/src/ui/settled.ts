import { useEffect, useState } from 'react';

const pauseMs = 200;

/** What was typed, once the typing pauses. */
export function useSettled(typed: string) {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), pauseMs);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}

/** A search box's text, and the `q` to search for. */
export function useSearch() {
  const [typed, setTyped] = useState('');
  return { typed, setTyped, q: useSettled(typed.trim()) };
}
