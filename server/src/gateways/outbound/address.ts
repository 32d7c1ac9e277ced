import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

const globalIpv6 = ipaddr.parseCIDR('2000::/3');

/** Whether an IP address is on the public internet, rather than this machine, a private network or a special range. */
export function isPublicAddress(address: string) {
  if (!isIP(address)) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(globalIpv6));
}
