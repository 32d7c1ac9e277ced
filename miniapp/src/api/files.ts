import { useMutation } from '@tanstack/react-query';
import { saveFile } from '../telegram.ts';
import { api, read } from './client.ts';

/** Telegram downloads with no token, so it is given a short-lived link to the one private file. */
export async function download({ path, name }: { path: string; name: string }) {
  const { url } = await read(api.links.$post({ json: { path } }));
  void saveFile(new URL(url, location.href).href, name);
}

/** `download` for a button: a failure is shown as a toast. */
export function useDownload() {
  const { mutate } = useMutation({ mutationFn: download });
  return (path: string, name: string) => mutate({ path, name });
}
