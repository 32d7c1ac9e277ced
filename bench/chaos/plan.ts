export interface Plan {
  seed: number;
  orders: number;
  /** How many buyers are at the till at once, and how many people take turns at being each of them. */
  tills: number;
  customersPerTill: number;
  kills: number;
  databaseRestarts: number;
  /** Whether to sit out what takes the shop a minute: the expiry of an unpaid order, and the next sweep. */
  patient: boolean;
}

export const full = { orders: 2000, tills: 32, customersPerTill: 12, kills: 50, databaseRestarts: 6, patient: true };
export const quick = { orders: 120, tills: 24, customersPerTill: 2, kills: 4, databaseRestarts: 2, patient: false };
