import { formatMoney } from '@tillroll/shared';

export const formatPrice = (amount: number, currency: string) =>
  currency === 'XTR' ? `⭐ ${amount}` : formatMoney(amount, currency, 'en');

export const formatTime = (date: Date) => date.toLocaleTimeString('en-GB', { timeStyle: 'short' });

export const formatDay = (unixTime: number) =>
  new Date(unixTime * 1000).toLocaleDateString('en', { month: 'long', day: 'numeric' });

export const formatSize = (bytes: number) =>
  bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
