import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A stand-in for S3 with one bucket. It lists two files at a time, and `failing` names a step that then fails. */
export async function serveBucket({ startRoot = 'InitiateMultipartUploadResult' } = {}) {
  const files = new Map();
  const uploads = new Map();
  const faults = { failing: '' };
  const error = (status, code) => [status, `<Error><Code>${code}</Code></Error>`];

  function list(query) {
    const after = query.get('continuation-token') ?? '';
    const keys = [...files.keys()].sort().filter((key) => key.startsWith(query.get('prefix')) && key > after);
    const contents = keys.slice(0, 2).map((key) => `<Contents><Key>${key}</Key></Contents>`);
    const next = keys.length > 2 ? `<NextContinuationToken>${keys[1]}</NextContinuationToken>` : '';
    return [200, `<ListBucketResult><Name>shop</Name>${contents.join('')}${next}</ListBucketResult>`];
  }

  function complete(key, id, body) {
    if (faults.failing === 'complete') return error(200, 'InternalError');
    const parts = [...String(body).matchAll(/<ETag>(.*?)<\/ETag>/g)].map(([, tag]) => uploads.get(id).get(tag));
    if (parts.slice(0, -1).some((part) => part.length < 5 * 2 ** 20)) return error(400, 'EntityTooSmall');
    files.set(key, Buffer.concat(parts));
    uploads.delete(id);
    return [200, `<CompleteMultipartUploadResult><Key>${key}</Key></CompleteMultipartUploadResult>`];
  }

  function answer({ method, url, headers }, body) {
    const { pathname, searchParams: query } = new URL(url, 'http://127.0.0.1');
    if (!headers.authorization?.startsWith('AWS4-HMAC-SHA256 Credential=key-id/')) return error(403, 'AccessDenied');
    if (headers['x-amz-content-sha256'] !== hash('sha256', body)) return error(400, 'XAmzContentSHA256Mismatch');
    const [key, id] = [pathname.replace('/shop/', ''), query.get('uploadId')];
    if (method === 'GET') return list(query);
    if (method === 'DELETE') {
      if (id) uploads.delete(id);
      else files.delete(key);
      return [204, ''];
    }
    if (method === 'PUT') {
      const tag = `"${hash('md5', body)}"`;
      uploads.get(id).set(tag, body);
      return [200, '', { ETag: tag }];
    }
    if (id) return complete(key, id, body);
    const started = randomUUID();
    uploads.set(started, new Map());
    return [200, `<${startRoot}><UploadId>${started}</UploadId></${startRoot}>`];
  }

  const server = createServer(async (request, response) => {
    const [status, text, headers] = answer(request, await buffer(request));
    response.writeHead(status, headers).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const BACKUP_TO = `http://127.0.0.1:${server.address().port}/shop/nightly`;
  return { files, uploads, faults, env: { BACKUP_TO, BACKUP_S3_KEY_ID: 'key-id', BACKUP_S3_SECRET: 'secret' } };
}
