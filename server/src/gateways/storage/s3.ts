import { hash } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { z } from 'zod';
import { SetupError } from '../../setup-error.ts';
import type { Place } from './place.ts';

/** Storage takes 10,000 parts, of 5 MB or more each but the last. */
const partBytes = 16 * 2 ** 20;
const timeoutMs = 10 * 60_000;

export interface Bucket {
  /** `https://endpoint/bucket`, and then any folder in it. */
  url: string;
  accessKeyId: string;
  secretAccessKey: string;
  region: string | undefined;
}

const Listing = z.object({
  ListBucketResult: z.object({
    Contents: z.array(z.object({ Key: z.string() })).default([]),
    NextContinuationToken: z.string().optional(),
  }),
});
const Upload = z.object({ UploadId: z.string() });
/** Amazon's clients ignore the root's name, so some storage, such as rclone's, has another. */
const Started = z.union([
  z.object({ InitiateMultipartUploadResult: Upload }).transform((root) => root.InitiateMultipartUploadResult),
  z.object({ InitiateMultipartUpload: Upload }).transform((root) => root.InitiateMultipartUpload),
]);
const Completed = z.object({ CompleteMultipartUploadResult: z.object({}) });
const Failure = z.object({ Error: z.object({ Code: z.string() }) });

async function readXml(text: string): Promise<unknown> {
  const { XMLParser } = await import('fast-xml-parser');
  return new XMLParser({ parseTagValue: false, isArray: (tag) => tag === 'Contents' }).parse(text);
}

/** Some storage wants all parts but the last to be of one size. */
async function* inParts(bytes: AsyncIterable<Uint8Array>) {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    held.push(chunk);
    size += chunk.length;
    if (size <= partBytes) continue;
    const joined = Buffer.concat(held);
    yield joined.subarray(0, partBytes);
    [held, size] = [[joined.subarray(partBytes)], size - partBytes];
  }
  yield Buffer.concat(held);
}

/** S3-compatible storage, addressed by path. */
export function s3Place({ url, ...keys }: Bucket): Place {
  const client = new AwsClient({ ...keys, service: 's3', retries: 3 });
  const { origin, pathname } = new URL(url);
  const [bucket, ...folders] = pathname.split('/').filter(Boolean);
  const folder = folders.map((name) => `${name}/`).join('');

  async function ask(method: string, name: string, query: Record<string, string>, body?: Uint8Array<ArrayBuffer>) {
    const search = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
    const address = `${origin}/${bucket}${name && `/${folder}${name}`}?${search.join('&')}`;
    // The hash is signed, so storage refuses a part that was damaged on its way.
    const headers = { 'X-Amz-Content-Sha256': hash('sha256', body ?? '') };
    const response = await client
      .fetch(address, { method, headers, body, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) })
      .catch((error) => {
        throw new SetupError(`${origin} cannot be reached: ${error.cause?.message || error.message}`);
      });
    const answer = await readXml(await response.text());
    // Completing an upload can fail with the status 200.
    const code = Failure.safeParse(answer).data?.Error.Code;
    if (!response.ok || code) throw new SetupError(`${origin} answered ${response.status} ${code ?? ''}`.trim());
    return { answer, tag: response.headers.get('ETag') };
  }

  function parse<Shape extends z.ZodType>(shape: Shape, { answer }: { answer: unknown }) {
    const { data } = shape.safeParse(answer);
    if (!data) throw new SetupError(`${origin} does not answer as S3 storage does`);
    return data;
  }

  return {
    isApartFrom: async () => true,

    async list() {
      const prefix = decodeURIComponent(folder);
      const names = [];
      let page: Record<string, string> | undefined = {};
      while (page) {
        const listed = await ask('GET', '', { 'list-type': '2', prefix, delimiter: '/', ...page });
        const { Contents, NextContinuationToken: token } = parse(Listing, listed).ListBucketResult;
        names.push(...Contents.map(({ Key }) => Key.slice(prefix.length)));
        page = token ? { 'continuation-token': token } : undefined;
      }
      return names;
    },

    async put(name, bytes) {
      const uploadId = parse(Started, await ask('POST', name, { uploads: '' })).UploadId;
      try {
        const parts: string[] = [];
        for await (const part of inParts(bytes)) {
          const partNumber = String(parts.length + 1);
          const { tag } = await ask('PUT', name, { partNumber, uploadId }, part);
          parts.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${tag}</ETag></Part>`);
        }
        const whole = Buffer.from(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`);
        parse(Completed, await ask('POST', name, { uploadId }, whole));
      } catch (error) {
        await Promise.allSettled([ask('DELETE', name, { uploadId })]);
        throw error;
      }
    },

    remove: async (name) => void (await ask('DELETE', name, {})),
  };
}
