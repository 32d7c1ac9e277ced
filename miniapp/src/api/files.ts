import { saveFile } from '../telegram.ts';
import { api, read } from './client.ts';

/** Telegram downloads with no token, so it is given a short-lived link to the one private file. */
export async function download({ path, name }: { path: string; name: string }) {
  const { url } = await read(api.links.$post({ json: { path } }));
  void saveFile(new URL(url, location.href).href, name);
}
