import type { connectTelegram } from '@tillroll/bot';
import { count } from '../commands/outcome.ts';
import { ok, problem, skipped, warning } from './finding.ts';

type Probe = ReturnType<typeof connectTelegram>['probe'];

const recentMs = 10 * 60_000;

export async function checkWebhook(probe: Probe, publicUrl: string | undefined, now: number) {
  const { url, waiting, error } = await probe.webhook();
  const wanted = publicUrl ? `${publicUrl}/webhooks/telegram` : '';
  const backlog = `${count(waiting, 'update')} waiting`;
  if (url === '' && wanted) return warning('Telegram has no webhook yet.', 'Start the shop, which sets it.');
  // Another program's webhook may have a secret in its path.
  if (url !== wanted)
    return problem(
      `Telegram sends this bot's updates to another webhook, at ${URL.parse(url)?.origin}.`,
      'Stop any other program that uses this token, and restart the shop.',
    );
  if (!wanted) return ok(`None, so the shop polls; ${backlog}.`);
  if (error && waiting > 0 && now - error.at < recentMs)
    return problem(
      `Telegram cannot deliver to ${url} (${error.message}); ${backlog}.`,
      'See that the shop is running, and that PUBLIC_URL reaches it from the internet.',
    );
  return ok(`${url}; ${backlog}.`);
}

/** Telegram sends webhooks to no other port. */
export function checkPort(publicUrl: string) {
  const { protocol, port } = new URL(publicUrl);
  if (protocol !== 'https:' || ['', '80', '88', '8443'].includes(port)) return undefined;
  return problem(`Telegram sends no webhooks to port ${port}.`, 'Serve PUBLIC_URL on port 443, 80, 88 or 8443.');
}

export async function checkAddress(publicUrl: string | undefined, listensAt: string) {
  if (!publicUrl) return skipped('PUBLIC_URL is not set, so there is no Mini App.');
  const wrongPort = checkPort(publicUrl);
  if (wrongPort) return wrongPort;
  const forward = `Start the shop, and have the proxy forward ${publicUrl} to ${listensAt}.`;
  const answer = await fetch(`${publicUrl}/healthz`, { redirect: 'manual', signal: AbortSignal.timeout(10_000) }).catch(
    (error): string => error.cause?.code ?? error.cause?.message ?? error.name,
  );
  if (typeof answer === 'string') {
    if (/CERT|SSL|TLS|SIGNATURE/.test(answer))
      return problem(
        `${publicUrl} has no valid certificate (${answer}).`,
        'Give the proxy a trusted one, with its chain.',
      );
    if (/ENOTFOUND|EAI_AGAIN/.test(answer))
      return problem(`${publicUrl} is not in DNS.`, 'Point an A record for that name at this server.');
    return problem(`${publicUrl} does not answer (${answer}).`, forward);
  }
  if (answer.status !== 200 || !(await answer.text()).includes('"ok":true'))
    return problem(`${publicUrl}/healthz answers ${answer.status}, and not as a ready shop does.`, forward);
  if (answer.headers.has('X-Frame-Options'))
    return warning("X-Frame-Options keeps the Mini App out of Telegram's web clients.", 'Remove it in the proxy.');
  return ok(`${publicUrl} reaches a running shop.`);
}
