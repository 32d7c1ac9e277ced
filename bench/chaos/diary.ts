type Heading = 'Orders' | 'Buyers' | 'Staff' | 'Banks' | 'Stripe faults' | 'Telegram faults' | 'Machines' | 'Buttons';

export type Diary = ReturnType<typeof createDiary>;

/** What the run itself did and was told. It is the only ledger of money that changes hands in person. */
export function createDiary() {
  const counts: Record<Heading, Record<string, number>> = {
    ...{ Orders: {}, Buyers: {}, Staff: {}, Buttons: {}, Banks: {} },
    ...{ 'Stripe faults': {}, 'Telegram faults': {}, Machines: {} },
  };
  const placed: string[] = [];
  const taken: { order: string; method: string; amount: number }[] = [];
  const handedBack: { order: string; amount: number }[] = [];
  const refundsAsked: { id: string; amount: number }[] = [];
  /** What went wrong in plain sight, such as a server that died by itself. */
  const mishaps: string[] = [];
  return {
    ...{ counts, placed, taken, handedBack, refundsAsked, mishaps },
    restocked: new Set<string>(),
    /** For `catch`: the run goes on, and fails in the end. */
    mishapOf: (who: string) => (error: unknown) => void mishaps.push(`${who}: ${error}`),
    count(heading: Heading, what: string, times = 1) {
      counts[heading][what] = (counts[heading][what] ?? 0) + times;
    },
  };
}
