interface Rate {
  everyMs: number;
  burst: number;
}

const perChat: Rate = { everyMs: 1000, burst: 5 };
const overall: Rate = { everyMs: 1000 / 30, burst: 30 };

/** Telegram's published pace, as the time that each message has to wait for its turn. */
export function createPace(now: () => number) {
  /** When each sender's allowance is whole again. */
  const restedAt = new Map<number | 'all', number>();
  const heldUntil = new Map<number | string, number>();

  function take(key: number | 'all', { everyMs, burst }: Rate) {
    for (const [other, at] of restedAt) if (at <= now()) restedAt.delete(other);
    const rested = (restedAt.get(key) ?? now()) + everyMs;
    restedAt.set(key, rested);
    return Math.max(0, rested - burst * everyMs - now());
  }

  return {
    takeInChat: (chat: number) => take(chat, perChat),
    takeOverall: () => take('all', overall),
    /** Remembers a 429, for a chat or for a method that has none. */
    hold(key: number | string, ms: number) {
      for (const [other, until] of heldUntil) if (until <= now()) heldUntil.delete(other);
      heldUntil.set(key, now() + ms);
    },
    heldFor: (key: number | string) => Math.max(0, (heldUntil.get(key) ?? 0) - now()),
  };
}
