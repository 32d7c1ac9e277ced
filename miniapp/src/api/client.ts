import type { Api } from '@tillroll/server';
import { hc, parseResponse } from 'hono/client';
import { i18n } from '../i18n.ts';
import { createStore } from '../store.ts';
import { launch } from '../telegram.ts';
import { desktopToken } from './desktop.ts';
import { takeAnswer } from './head-start.ts';

/** The server's answer to a request that it did not carry out. The message is in the reader's language. */
export class Problem extends Error {
  readonly code: string;
  readonly status: number;

  constructor({ code, title, status }: { code: string; title: string; status: number }) {
    super(title);
    this.code = code;
    this.status = status;
  }
}

/** A refusal is final. After any other failure the request may work, or may even have worked. */
export const isRefusal = (error: unknown): error is Problem => error instanceof Problem && error.status < 500;

/** Not a failure: the request is kept, and is carried out once a second person agrees. */
export const isHeld = (error: unknown) => error instanceof Problem && error.code === 'needs_approval';

/** The shop is away or out of reach, so a screen that failed for it is tried again by itself. */
export const isOutage = (error: Error | null) =>
  error instanceof Problem ? error.code === 'unavailable' : error !== null;

export const isSignedOut = (error: unknown) => error instanceof Problem && error.code === 'not_signed_in';

export const describe = (error: Error) => (error instanceof Problem ? error.message : i18n.t('app:failure.network'));

const strictFetch: typeof fetch = async (input, init) => {
  const response = (await takeAnswer(init?.method ?? 'GET', String(input))) ?? (await fetch(input, init));
  if (response.ok) return response;
  const isProblem = response.headers.get('Content-Type')?.includes('problem+json');
  throw isProblem ? new Problem(await response.json()) : new Error(`HTTP ${response.status}`);
};

/** The routes that need no token. */
export const openApi = hc<Api>('/', { fetch: strictFetch }).api;

let session: Promise<{ token: string }> | undefined;

/** Set when the reader has been erased. Signing in again would make them a customer anew. */
export const erased = createStore(false);

function signIn() {
  if (!launch) return Promise.resolve({ token: desktopToken.get() ?? '' });
  const json = { initData: launch.initData };
  session ??= parseResponse(openApi.auth.$post({ json })).catch((error) => {
    session = undefined;
    throw error;
  });
  return session;
}

/** Fetches as the person who opened the app, and renews an expired token without their noticing. */
export const signedFetch: typeof fetch = async (input, init) => {
  function send({ token }: { token: string }) {
    const headers = new Headers(init?.headers);
    headers.set('Authorization', `Bearer ${token}`);
    return strictFetch(input, { ...init, headers });
  }
  const used = signIn();
  return send(await used).catch(async (error) => {
    if (!isSignedOut(error) || erased.get()) throw error;
    if (session === used) session = undefined;
    return send(await signIn());
  });
};

export const { api } = hc<Api>('/', { fetch: signedFetch });

export const read = parseResponse;
