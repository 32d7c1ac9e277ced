export * from './calendar.ts';
export * from './errors.ts';
export * from './i18n.ts';
export * from './money.ts';
export * from './pricing/index.ts';
export * from './text.ts';
export * from './time.ts';
export * from './typed-amount.ts';
