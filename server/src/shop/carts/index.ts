import { allow } from '../access.ts';
import type { Feature } from '../shop.ts';
import { dropCart } from './cart.ts';
import { choose, setItem } from './tools.ts';

export const cartsFeature = (): Feature => ({
  tools: [setItem, choose],
  rules: [allow('own-cart', [setItem.name, choose.name], 'args.customer == actor.id')],
  forget: dropCart,
});
