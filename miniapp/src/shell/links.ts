import { go } from '../router.ts';

/** Opens the page that `?order=`, `?product=`, `?inspect=` or a start parameter (`o` or `p`, then the id) names. */
export function followLink(query: URLSearchParams, startParam = '') {
  const idOf = (name: string) => query.get(name) ?? (startParam[0] === name[0] ? startParam.slice(1) : '');
  const [order, product] = [idOf('order'), idOf('product')];
  if (/^\w{1,40}$/.test(order)) go({ page: 'order', id: order });
  else if (/^[1-9]\d{0,8}$/.test(product)) go({ page: 'product', id: Number(product) });
  else if (query.has('inspect')) go({ page: 'session', id: query.get('inspect') || undefined });
}
