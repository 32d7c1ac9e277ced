import { read } from './api.ts';
import type { Talk } from './talk.ts';

/** Decides only which buttons are shown: the shop judges each tap. */
export const rightsOf = async ({ api, contact }: Talk) =>
  contact.role === 'customer' ? [] : (await read(api.me.$get())).rights;
