interface Rate {
  everyMs: number;
  burst: number;
}

const perChat: Rate = { everyMs: 1000, burst: 5 };
const overall: Rate = { everyMs: 1000 / 30, burst: 30 };
const perGroup = { most: 20, withinMs: 60_000 };

/** Telegram's published pace, as the time that each message has to wait for its turn. */
export function createPace(now: () => number) {
  /** When each sender's allowance is whole again. */
  const restedAt = new Map<number | 'all', number>();
  const heldUntil = new Map<number | string, number>();
  /** When each group was sent something, within the last minute. */
  const sentToGroup = new Map<number, number[]>();

  function take(key: number | 'all', { everyMs, burst }: Rate) {
    for (const [other, at] of restedAt) if (at <= now()) restedAt.delete(other);
    const rested = (restedAt.get(key) ?? now()) + everyMs;
    restedAt.set(key, rested);
    return Math.max(0, rested - burst * everyMs - now());
  }

  return {
    takeInChat: (chat: number) => take(chat, perChat),
    takeOverall: () => take('all', overall),
    /** Bulk mail books no turn ahead. It goes only when the allowance is whole, and is otherwise told when to ask again. */
    trySpare() {
      const busyMs = (restedAt.get('all') ?? 0) - now();
      return busyMs > 0 ? busyMs : take('all', overall);
    },
    /** Takes a turn in a group and says so, unless this minute's are used up. */
    tryInGroup(group: number) {
      const since = now() - perGroup.withinMs;
      for (const [other, times] of sentToGroup) if (times.every((at) => at <= since)) sentToGroup.delete(other);
      const recent = sentToGroup.get(group)?.filter((at) => at > since) ?? [];
      if (recent.length >= perGroup.most) return false;
      sentToGroup.set(group, [...recent, now()]);
      return true;
    },
    /** Remembers a 429, for a chat or for a method that has none. */
    hold(key: number | string, ms: number) {
      for (const [other, until] of heldUntil) if (until <= now()) heldUntil.delete(other);
      heldUntil.set(key, now() + ms);
    },
    heldFor: (key: number | string) => Math.max(0, (heldUntil.get(key) ?? 0) - now()),
  };
}
