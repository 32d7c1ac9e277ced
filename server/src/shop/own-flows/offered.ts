import type { Runtime, Schema } from '../../runtime/index.ts';
import type { Shop } from '../shop.ts';
import { toolTitle } from './view.ts';

/**
 * The tools that an owner's flow can name in `call`. Stored flows depend on them, so none is ever taken away.
 * Each has a text under `common:flowTool`, which is what an owner approves.
 */
const offered = [
  ...['customer.read', 'cart.read', 'order.read', 'product.read'],
  ...['order.offer', 'coupon.issue', 'cart.setItem', 'catalog.setSoldOut', 'shop.pause'],
  ...['model.choose', 'model.extract', 'model.write'],
];

export const offeredTools = ({ tools }: Runtime) => new Map([...tools].filter(([name]) => offered.includes(name)));

const typeNames: Record<string, string> = { string: 'text', integer: 'number', boolean: 'bool', null: 'null' };

/** A schema in the words of a flow's `fields`. */
function shapeOf(schema: Schema): string {
  const { type, properties, required = [], anyOf, items } = schema;
  if (schema.reference || schema.personal) return 'personal';
  if (anyOf) return anyOf.map(shapeOf).join(' or ');
  if (items) return `[${shapeOf(Object(items))}]`;
  if (!properties)
    return [type ?? 'any']
      .flat()
      .map((one) => typeNames[one] ?? one)
      .join(' or ');
  const fields = Object.entries(properties).map(
    ([name, inner]) => `${name}${required.includes(name) ? '' : '?'}: ${shapeOf(Object(inner))}`,
  );
  return `{ ${fields.join(', ')} }`;
}

export const describeTools = (shop: Shop) =>
  [...offeredTools(shop.runtime).values()].map(({ name, inputSchema, outputSchema }) => ({
    name,
    title: toolTitle(shop, 'en', name),
    args: shapeOf(inputSchema),
    result: shapeOf(outputSchema),
  }));
