import { createHash } from 'node:crypto';
import type { Document, PhotoSize } from 'grammy/types';
import { getMimeType } from 'hono/utils/mime';
import { imageDimensionsFromData } from 'image-dimensions';
import { isLoopback } from '../loopback.ts';
import { badRequest, TelegramError } from './errors.ts';
import type { Call } from './params.ts';
import type { World } from './world.ts';

export const megabyte = 1024 * 1024;
const limits = { photo: { upload: 10, url: 5 }, document: { upload: 50, url: 20 } };

type Kind = keyof typeof limits;

export const tooLarge = () => new TelegramError(413, 'Request Entity Too Large');

export function fileById({ state }: World, id: string) {
  const file = Object.hasOwn(state.files, id) ? state.files[id] : undefined;
  return file && { name: file.name, type: file.type, bytes: Buffer.from(file.base64, 'base64') };
}

export async function photoOf(world: World, call: Call, source: unknown): Promise<{ photo: PhotoSize[] }> {
  const { name, bytes } = await receive(world, call, 'photo', source);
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
  return { file_id: id, file_unique_id: hash.slice(0, 16), file_size: bytes.length };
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
