const noDecimals = new Set('BIF CLP DJF GNF ISK JPY KMF KRW MGA PYG RWF UGX VND VUV XAF XOF XPF XTR'.split(' '));
const threeDecimals = new Set('BHD IQD JOD KWD LYD OMR TND'.split(' '));

/** Decimal places of a currency's minor unit. Not from `Intl`, which drops the cents of HUF, IDR and others. */
export function decimalsOf(currency: string) {
  if (noDecimals.has(currency)) return 0;
  return threeDecimals.has(currency) ? 3 : 2;
}

/** Minor units as a plain decimal: 1250 USD is `12.50`. */
export function toDecimal(amount: number, currency: string) {
  const decimals = decimalsOf(currency);
  return (amount / 10 ** decimals).toFixed(decimals);
}

const formats = new Map<string, Intl.NumberFormat>();

/** Minor units as people write them: 1250 USD is `$12.50` in English, and 50 Telegram Stars are `★ 50`. */
export function formatMoney(amount: number, currency: string, language: string) {
  if (currency === 'XTR') return `${amount < 0 ? '-' : ''}★ ${Math.abs(amount).toLocaleString(language)}`;
  const decimals = decimalsOf(currency);
  const key = `${language} ${currency}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, {
      style: 'currency',
      currency,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  formats.set(key, format);
  return format.format(amount / 10 ** decimals);
}
