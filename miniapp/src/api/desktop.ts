const storageKey = 'tillroll-office';

/** The bearer token of a browser outside Telegram. Its tabs share it. */
export const desktopToken = {
  get: () => localStorage.getItem(storageKey),
  set: (token: string) => localStorage.setItem(storageKey, token),
};

/** The token of the `/office` link that opened this page. It leaves the address, and so the browser's history. */
export function takeLinkToken() {
  const tokenInAddress = () => new URLSearchParams(location.hash.slice(1)).get('office');
  // A link that is pasted into an open tab changes only the fragment.
  addEventListener('hashchange', () => tokenInAddress() && location.reload());
  const token = tokenInAddress();
  if (token) history.replaceState(null, '', location.pathname);
  return token;
}
