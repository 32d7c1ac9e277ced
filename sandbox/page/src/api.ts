import { hc } from 'hono/client';
import { useEffect, useState } from 'react';
import type { Controls } from '../../src/phone/controls.ts';
import type { View } from '../../src/phone/view.ts';

export type { PersonView, View } from '../../src/phone/view.ts';

/** The sandbox's controls. A refusal rejects with the server's own words. */
export const api = hc<Controls>('/sandbox', {
  async fetch(...request: Parameters<typeof fetch>) {
    const response = await fetch(...request);
    if (!response.ok) throw new Error(await response.text());
    return response;
  },
});

export const fileUrl = (id: string) => `/sandbox/files/${id}`;

/** The live view. A hidden tab lets its stream go, since a browser allows one host only six connections. */
export function useView() {
  const [view, setView] = useState<View>();
  const [online, setOnline] = useState(true);

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    function connect() {
      source?.close();
      if (document.hidden) return;
      source = new EventSource('/sandbox/events');
      source.onerror = () => {
        setOnline(false);
        // A browser gives up for good on the 503 of a server that is starting again.
        clearTimeout(retry);
        retry = setTimeout(connect, 500);
      };
      source.onmessage = ({ data }) => {
        setView(JSON.parse(data));
        setOnline(true);
      };
    }
    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      clearTimeout(retry);
      source?.close();
    };
  }, []);

  return { view, online };
}
