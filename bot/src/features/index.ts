import type { Handlers } from '../chat/talk.ts';
import { approvals } from './approvals.ts';
import { assistant } from './assistant.ts';
import { attention } from './attention.ts';
import { backups } from './backups.ts';
import { broadcast } from './broadcast.ts';
import { cart } from './cart.ts';
import { checkout } from './checkout.ts';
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
import { question } from './question.ts';
import { reports } from './reports.ts';
import { seals } from './seals.ts';
import { setup } from './setup/index.ts';
import { slots } from './slots.ts';
import { start } from './start.ts';
import { stock } from './stock.ts';
import { support } from './support.ts';
import { tickets } from './tickets.ts';

/** The type checker names any command, tap or notice that no feature deals with. */
export const handlers: Handlers = {
  answers: {
    ...setup.answers,
    ...newProduct.answers,
    ...question.answers,
    ...support.answers,
    ...tickets.answers,
    ...flows.answers,
  },
  commands: {
    ...{ ...setup.commands, ...office.commands },
    ...{ ...start.commands, ...help.commands, ...support.commands, ...language.commands, ...privacy.commands },
    ...stock.commands,
    ...reports.commands,
    ...backups.commands,
    ...{ ...menu.commands, ...cart.commands, ...order.commands, ...tickets.commands },
  },
  taps: {
    ...{ ...setup.taps, ...office.taps },
    ...{ ...support.taps, ...broadcast.taps },
    ...{ ...language.taps, ...menu.taps, ...product.taps, ...cart.taps, ...checkout.taps, ...question.taps },
    ...slots.taps,
    ...{ ...flows.taps, ...flowReview.taps, ...offer.taps },
    ...reports.taps,
    ...backups.taps,
    ...approvals.taps,
    ...{ ...order.taps, ...files.taps, ...privacy.taps, ...tickets.taps, ...attention.taps },
    ...{ ...stock.taps, ...newProduct.taps },
  },
  notices: {
    ...{ ...support.notices, ...broadcast.notices },
    ...{ ...start.notices, ...language.notices, ...cart.notices },
    ...{ ...flows.notices, ...flowReview.notices, ...offer.notices },
    ...stock.notices,
    ...reports.notices,
    ...approvals.notices,
    ...seals.notices,
    ...backups.notices,
    ...assistant.notices,
    ...{ ...news.notices, ...files.notices, ...tickets.notices, ...attention.notices },
  },
};
