import type { HonoRequest } from 'hono';
import { badRequest } from './errors.ts';
import { megabyte, tooLarge } from './files.ts';

const maxBodySize = 51 * megabyte;

/** A call's parameters, from the query string and any body that Telegram reads. Uploads become `File`s. */
export async function readParams(request: HonoRequest): Promise<Record<string, unknown>> {
  const type = request.header('content-type') ?? '';
  const body = await readBody(request.raw);
  return { ...request.query(), ...(body.length > 0 && parseBody(type, body)) };
}

async function readBody({ body }: Request) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBodySize) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parseBody(type: string, body: Buffer): object {
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/i.exec(type)?.[1];
  if (boundary) return Object.fromEntries(parts(body, boundary));
  if (!type.startsWith('application/json')) return Object.fromEntries(new URLSearchParams(body.toString()));
  try {
    return Object.fromEntries(Object.entries(JSON.parse(body.toString())).filter(([, value]) => value !== null));
  } catch {
    throw badRequest("can't parse JSON object");
  }
}

/** `Request.formData()` is too strict here: grammY leaves file names unquoted, even with spaces in them. */
function* parts(body: Buffer, boundary: string): Generator<[string, string | File]> {
  const separator = `\r\n--${boundary}`;
  let start = body.indexOf(`--${boundary}`);
  for (let end = body.indexOf(separator, start + 1); end > 0; end = body.indexOf(separator, start + 1)) {
    const contentStart = body.indexOf('\r\n\r\n', start) + 4;
    const headers = body.toString('utf8', start, contentStart);
    const content = body.subarray(contentStart, end);
    const name = /\bname="([^"]*)"/.exec(headers)?.[1];
    const fileName = /\bfilename="?([^"\r]*)/.exec(headers)?.[1];
    if (name) yield [name, fileName ? new File([new Uint8Array(content)], fileName) : content.toString()];
    start = end;
  }
}
