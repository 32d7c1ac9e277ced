import type { Topic } from './staff/setup/queries.ts';
import { createStore } from './store.ts';
import { launch } from './telegram.ts';

/** Every page, with the props that it is opened with. `shell/pages.ts` gives each its component. */
export interface Routes {
  catalog: object;
  product: { id: number };
  products: object;
  editProduct: { id?: number };
  categories: object;
  coupons: object;
  cart: object;
  checkout: { digital: boolean };
  privacy: object;
  orders: object;
  support: { order?: { id: string; number: number } };
  order: { id: string; justPlaced?: boolean };
  office: object;
  setup: object;
  setting: { topic: Topic };
  wording: object;
  assistant: object;
  flows: object;
  flow: { name: string };
  seals: object;
  backups: object;
  staffOrders: object;
  sale: object;
  attention: object;
  dashboard: object;
  dayClose: object;
  reports: object;
  sessions: object;
  session: { id?: string };
  approvals: object;
  policy: object;
  people: object;
  customers: object;
  customer: { id: string };
  transfer: object;
  import: { id: string };
  conversations: object;
  conversation: { id: string };
  broadcasts: object;
  newBroadcast: object;
  group: object;
}

export type Route<Page extends keyof Routes = keyof Routes> = { [P in Page]: { page: P } & Routes[P] }[Page];

let visits = 0;
const visit = (route: Route) => ({ key: visits++, route });

/** Pages pile up as in a native app. The address stays as it is, since Telegram keeps its launch data there. */
const stack = createStore([visit({ page: launch ? 'catalog' : 'office' })]);

function show(kept: number, ...routes: Route[]) {
  // Closes the keyboard, and lets a field save what was typed.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  stack.set([...stack.get().slice(0, Math.max(kept, 1)), ...routes.map(visit)]);
}

export const useStack = stack.useValue;

export const go = (route: Route) => show(stack.get().length, route);

export const goBack = () => show(stack.get().length - 1);

/** Goes back to the first page, and from there to these. */
export const startOver = (...routes: Route[]) => show(1, ...routes);
