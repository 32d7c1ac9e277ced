/** The sandbox only ever calls or frames this machine, where plain HTTP stands in for HTTPS. */
export function isLoopback(address: string) {
  const url = URL.parse(address);
  return !!url && /^https?:$/.test(url.protocol) && ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
}
