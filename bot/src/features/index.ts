import type { Feature, Handlers } from '../chat/talk.ts';
import { approvals } from './approvals.ts';
import { assistant } from './assistant.ts';
import { attention } from './attention.ts';
import { backups } from './backups.ts';
import { broadcast } from './broadcast.ts';
import { cart } from './cart.ts';
import { checkout } from './checkout.ts';
import { checkoutFields } from './checkout-fields.ts';
import { commands } from './commands.ts';
import { files } from './files.ts';
import { flowReview } from './flow-review.ts';
import { flows } from './flows.ts';
import { help } from './help.ts';
import { language } from './language.ts';
import { menu } from './menu.ts';
import { newProduct } from './new-product.ts';
import { news } from './news.ts';
import { offer } from './offer.ts';
import { office } from './office.ts';
import { order } from './order.ts';
import { privacy } from './privacy.ts';
import { product } from './product.ts';
import { reports } from './reports.ts';
import { seals } from './seals.ts';
import { setup } from './setup/index.ts';
import { slots } from './slots.ts';
import { start } from './start.ts';
import { stock } from './stock.ts';
import { support } from './support.ts';
import { tickets } from './tickets.ts';

const features = [
  approvals,
  assistant,
  attention,
  backups,
  broadcast,
  cart,
  checkout,
  checkoutFields,
  commands,
  files,
  flowReview,
  flows,
  help,
  language,
  menu,
  newProduct,
  news,
  offer,
  office,
  order,
  privacy,
  product,
  reports,
  seals,
  setup,
  slots,
  start,
  stock,
  support,
  tickets,
] as const;

/** Turns `A | B` into `A & B`. */
type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

const gather = <Kind extends keyof Handlers>(kind: Kind): AllOf<(typeof features)[number]>[Kind] =>
  Object.assign({}, ...features.map((feature: Feature) => feature[kind]));

/** The type checker names any command, tap or notice that no feature deals with. */
export const handlers: Handlers = {
  answers: gather('answers'),
  commands: gather('commands'),
  taps: gather('taps'),
  notices: gather('notices'),
};
