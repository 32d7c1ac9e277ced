import { type Right, read } from './api.ts';
import type { Talk } from './talk.ts';
import type { Taps } from './taps.ts';

export const getShop = ({ api }: Talk) => read(api.shop.$get());

export const getCart = ({ api }: Talk) => read(api.cart.$get());

export const getProduct = ({ api }: Talk, id: number) => read(api.products[':id'].$get({ param: { id: String(id) } }));

export const getOrder = ({ api }: Talk, id: string) => read(api.orders[':id'].$get({ param: { id } }));

export const takeStep = ({ api }: Talk, id: string, step: Taps['step'][1], tracking?: string) =>
  api.orders[':id'].steps.$post({ param: { id }, json: { step, tracking } });

/** Decides only what is shown: the shop judges each request. */
export const can = async ({ api, contact }: Talk, right: Right) =>
  contact.role !== 'customer' && (await read(api.me.$get())).rights.includes(right);
