import { createHash } from 'node:crypto';
import type { Document, PhotoSize } from 'grammy/types';
import { getMimeType } from 'hono/utils/mime';
import { imageDimensionsFromData } from 'image-dimensions';
import { z } from 'zod';
import { isLoopback } from '../loopback.ts';
import { badRequest, TelegramError } from './errors.ts';
import { type Call, type Methods, parse } from './params.ts';
import type { World } from './world.ts';

export const megabyte = 1024 * 1024;
const limits = { photo: { upload: 10, url: 5 }, document: { upload: 50, url: 20 } };

type Kind = keyof typeof limits;

const uniqueIdOf = (id: string) => id.slice(-16);

export const tooLarge = () => new TelegramError(413, 'Request Entity Too Large');

export function fileById({ state }: World, id: string) {
  const file = Object.hasOwn(state.files, id) ? state.files[id] : undefined;
  return file && { name: file.name, type: file.type, bytes: Buffer.from(file.base64, 'base64') };
}

const largestDownload = 20 * megabyte;
const folder = 'files/';

/** `getFile`, and the files that it has given a path. */
export function createDownloads(world: World) {
  const paths = new Set<string>();
  const methods = {
    getFile(call) {
      const { file_id } = parse(call, { file_id: z.string('file_id not specified') });
      const size = fileById(world, file_id)?.bytes.length;
      if (size === undefined) throw badRequest('invalid file_id');
      if (size > largestDownload) throw badRequest('file is too big');
      paths.add(folder + file_id);
      return { file_id, file_unique_id: uniqueIdOf(file_id), file_size: size, file_path: folder + file_id };
    },
  } satisfies Methods;
  return { methods, at: (path: string) => (paths.has(path) ? fileById(world, path.slice(folder.length)) : undefined) };
}

export const photoOf = async (world: World, call: Call, source: unknown) =>
  storePhoto(world, await receive(world, call, 'photo', source));

export function storePhoto(world: World, { name, bytes }: { name: string; bytes: Buffer }): { photo: PhotoSize[] } {
  const image = imageDimensionsFromData(new Uint8Array(bytes));
  if (!image || !['jpeg', 'png', 'gif', 'webp'].includes(image.type)) throw badRequest('IMAGE_PROCESS_FAILED');
  const { width, height } = image;
  if (width + height > 10_000 || Math.max(width / height, height / width) > 20) {
    throw badRequest('PHOTO_INVALID_DIMENSIONS');
  }
  return { photo: [{ ...store(world, 'photo', name, `image/${image.type}`, bytes), width, height }] };
}

export async function documentOf(world: World, call: Call, source: unknown): Promise<{ document: Document }> {
  const { name, bytes } = await receive(world, call, 'document', source);
  const type = getMimeType(name) ?? 'application/octet-stream';
  return { document: { ...store(world, 'document', name, type, bytes), file_name: name, mime_type: type } };
}

function store({ state }: World, kind: Kind, name: string, type: string, bytes: Buffer) {
  const hash = createHash('sha256').update(name).update(bytes).digest('base64url');
  const id = `${kind}-${hash}`;
  state.files[id] = { name, type, base64: bytes.toString('base64') };
  return { file_id: id, file_unique_id: uniqueIdOf(id), file_size: bytes.length };
}

/** A file comes as an upload, an `attach://` name of one, a URL, or the id of an earlier file of its kind. */
async function receive(world: World, { params }: Call, kind: Kind, source: unknown) {
  const given = typeof source === 'string' && source.startsWith('attach://') ? params[source.slice(9)] : source;
  if (given instanceof File) {
    if (given.size === 0) throw badRequest('file must be non-empty');
    if (given.size > limits.document.upload * megabyte) throw tooLarge();
    if (given.size > limits[kind].upload * megabyte) {
      throw badRequest(`file of size ${given.size} bytes is too big for a ${kind}`);
    }
    return { name: given.name, bytes: Buffer.from(await given.arrayBuffer()) };
  }
  if (typeof given !== 'string' || !given) throw badRequest(`there is no ${kind} in the request`);
  if (/^https?:/.test(given)) return download(kind, given);
  const file = given.startsWith(kind) && fileById(world, given);
  if (!file) throw badRequest('wrong file identifier/HTTP URL specified');
  return file;
}

async function download(kind: Kind, url: string) {
  const failed = badRequest('failed to get HTTP URL content');
  if (!isLoopback(url)) throw failed;
  const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(10_000) }).catch(() => null);
  const body = await response?.arrayBuffer().catch(() => null);
  if (!response?.ok || !body || body.byteLength > limits[kind].url * megabyte) throw failed;
  const expected = kind === 'photo' ? /^image\// : /^application\/(pdf|zip)/;
  if (!expected.test(response.headers.get('content-type') ?? ''))
    throw badRequest('wrong type of the web page content');
  return { name: new URL(url).pathname.split('/').at(-1) || kind, bytes: Buffer.from(body) };
}
