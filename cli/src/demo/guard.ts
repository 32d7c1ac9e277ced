import { isLoopback } from '../environment.ts';

const proxyHeaders = [
  'Forwarded',
  'Via',
  'X-Forwarded-For',
  'X-Forwarded-Host',
  'X-Forwarded-Proto',
  'X-Real-IP',
  'CF-Connecting-IP',
];

/** Anyone who reaches the demo can act as its owner, so only this machine's own programs and the demo's pages may. */
export function isLocal({ url, headers }: Request) {
  const { hostname, origin } = new URL(url);
  const proxied = proxyHeaders.some((name) => headers.has(name));
  return isLoopback(hostname) && !proxied && (headers.get('Origin') ?? origin) === origin;
}
