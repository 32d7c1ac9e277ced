/** Every fault, with what it does when it strikes. */
export const faultLabels = {
  // These strike an event, and match its type.
  duplicateEvents: 'Send each webhook three times at once',
  reorderedEvents: 'Hold webhooks back and send them newest first',
  missingEvents: 'Drop webhooks',
  // These strike an API request, and match text such as `POST /v1/refunds`.
  outage: 'Stripe is down (503)',
  rateLimit: 'Answer 429, too many requests',
  // These do too, but only a POST.
  earlyEvents: 'Deliver webhooks before the API reply',
  lostResponse: 'Do the work, then lose the reply',
  errorBeforeWork: 'Answer 500 without doing the work',
  errorAfterWork: 'Do the work, then answer 500',
  keyInUse: 'Answer 409, idempotency key in use',
  // These strike one kind of operation, and match the id of its Session or PaymentIntent.
  managedPayments: 'The account has Managed Payments on',
  payBeforeReply: 'The buyer pays before the shop hears of its new Session',
  payRacesExpire: 'The buyer pays just as the shop expires the Session',
  delayedPayments: 'Payments stay processing until settled',
  wrongAmount: 'Payments are for the wrong amount',
  pendingRefunds: 'Refunds stay pending until settled',
};

export type Fault = keyof typeof faultLabels;
export type Faults = ReturnType<typeof createFaults>;

export function createFaults() {
  const standing = new Set<Fault>();
  let queued: { fault: Fault; times: number; match: string }[] = [];

  return {
    /** Turns a fault on, or off, for everything that it can strike. */
    set(fault: Fault, on = true) {
      if (on) standing.add(fault);
      else standing.delete(fault);
    },
    isOn: (fault: Fault) => standing.has(fault),
    /** Queues a fault for the next `times` subjects that contain `match`. Each retry by the SDK counts as one. */
    next(fault: Fault, { times = 1, match = '' } = {}) {
      if (times > 0) queued.push({ fault, times, match });
    },
    /** The queued faults that have yet to strike, so that a test can tell that its fault was used. */
    waiting: () => queued.map(({ fault }) => fault),
    clear() {
      standing.clear();
      queued = [];
    },
    /** Whether the fault strikes this subject. A queued one is used up. */
    strikes(fault: Fault, subject: string) {
      if (standing.has(fault)) return true;
      const shot = queued.find((entry) => entry.fault === fault && subject.includes(entry.match));
      if (!shot) return false;
      shot.times -= 1;
      queued = queued.filter(({ times }) => times > 0);
      return true;
    },
  };
}
