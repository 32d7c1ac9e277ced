import type { Api } from 'grammy';

/** What `tillroll doctor` asks of Telegram. It changes nothing. */
export const createProbe = (telegram: Api, apiRoot = 'https://api.telegram.org') => ({
  async webhook() {
    const {
      url = '',
      pending_update_count: waiting,
      last_error_date,
      last_error_message,
    } = await telegram.getWebhookInfo();
    return { url, waiting, error: last_error_date && { at: last_error_date * 1000, message: last_error_message } };
  },

  /** Telegram's time, to the second, or nothing if it does not answer. */
  async time() {
    const asked = { method: 'HEAD', redirect: 'manual', signal: AbortSignal.timeout(10_000) } as const;
    const answer = await fetch(apiRoot, asked).catch(() => undefined);
    return Date.parse(answer?.headers.get('Date') ?? '') || undefined;
  },
});
