export { sum } from './arithmetic.ts';
export * from './price.ts';
export * from './priced.ts';
export * from './refund.ts';
