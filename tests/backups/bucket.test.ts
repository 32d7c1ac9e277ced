import { expect, test } from 'vitest';
import { s3Place } from '../../server/src/gateways/storage/s3.ts';
import { serveBucket } from './bucket.ts';

test("a file reaches storage that names its answer as rclone's does", async () => {
  const { env } = await serveBucket({ startRoot: 'InitiateMultipartUpload' });
  const place = s3Place({
    url: env.BACKUP_TO,
    accessKeyId: env.BACKUP_S3_KEY_ID,
    secretAccessKey: env.BACKUP_S3_SECRET,
  });
  await place.put('one.age', ReadableStream.from([Buffer.from('whole')]));
  expect(await place.list()).toEqual(['one.age']);
});
