/**
 * Signs in and asks for the first screen's data while the rest of the app is still on its way. It is a chunk of its own,
 * which runs first, so it imports nothing.
 */
const firstScreen = ['products?q=&category=', 'me', 'shop', 'cart', 'categories', 'schedule'];

/** A request that fails is left to the app, which makes it again and knows what to say. */
const attempt = (url: string, init: RequestInit) =>
  fetch(url, init).then(
    (response) => (response.ok ? response : undefined),
    () => undefined,
  );

function start(initData: string) {
  const json = { 'Content-Type': 'application/json' };
  const signingIn = attempt('/api/auth', { method: 'POST', headers: json, body: JSON.stringify({ initData }) });
  const signedIn = signingIn.then((response) => response?.clone().json()).catch(() => undefined);
  async function read(url: string) {
    const session: { token: string } | undefined = await signedIn;
    return session && attempt(url, { headers: { Authorization: `Bearer ${session.token}` } });
  }
  const answers = new Map([
    ['POST /api/auth', signingIn],
    ...firstScreen.map((path) => [`GET /api/${path}`, read(`/api/${path}`)] as const),
  ]);
  return { answers, signedIn };
}

const initData = new URLSearchParams(location.hash.slice(1)).get('tgWebAppData');
const { answers, signedIn } = initData ? start(initData) : {};

/** Settles once the requests for data have gone out, or soon if the sign-in is slow. */
export const underWay = () => Promise.race([signedIn, new Promise((resolve) => setTimeout(resolve, 100))]);

/** The answer to a request that was made ahead. Each is given once. */
export function takeAnswer(method: string, url: string) {
  const answer = answers?.get(`${method} ${url}`);
  answers?.delete(`${method} ${url}`);
  return answer;
}
