import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { ReadableStream as NodeStream } from 'node:stream/web';
import { z } from 'zod';
import type { Bytes } from '../../database/dump.ts';
import { SetupError } from '../../setup-error.ts';
import { age, type RecoveryKey } from './key.ts';

/** A backup is an age file that holds one line of JSON, and then pg_dump's archive. */
export const Header = z.object({
  format: z.literal(1),
  madeAt: z.int(),
  shop: z.object({ id: z.string(), demo: z.boolean(), keyCheck: z.string() }),
  /** Null in what a restore replaced on a machine that had lost that shop's key. */
  masterKey: z.string().nullable(),
  migrations: z.array(z.string()),
  /** The major version of the pg_dump that wrote it. */
  postgres: z.int(),
});
export type Header = z.infer<typeof Header>;

const longestHeader = 2 ** 20;
const opening = 'age-encryption.org/v1\n';

// The global class is Node's own, though the Mini App's build types it as a browser's.
const streamOf = (bytes: Bytes) => NodeStream.from(bytes) as ReadableStream<Uint8Array>;

/** If the dump fails, age's last chunk is never written, and so what was written does not open. */
export async function encryptBackup(header: Header, dump: Bytes, recipient: string): Promise<Bytes> {
  async function* plain() {
    yield Buffer.from(`${JSON.stringify(header)}\n`);
    yield* dump;
  }
  const encrypter = new (await age()).Encrypter();
  encrypter.addRecipient(recipient);
  return encrypter.encrypt(streamOf(plain()));
}

async function* decrypt(path: string, { secret }: RecoveryKey): Bytes {
  const decrypter = new (await age()).Decrypter();
  decrypter.addIdentity(secret);
  const file = createReadStream(path);
  try {
    yield* await decrypter.decrypt(streamOf(file));
  } catch (error) {
    const otherKey = error instanceof Error && error.message.startsWith('no identity matched');
    throw new SetupError(otherKey ? `This recovery key does not open ${path}` : `${path} is damaged or cut short.`);
  } finally {
    file.destroy();
  }
}

async function checkOpening(path: string) {
  if (!(await stat(path).catch(() => undefined))?.isFile()) throw new SetupError(`There is no file ${path}`);
  const chunks = await createReadStream(path, { end: opening.length - 1 })
    .toArray()
    .catch((error) => {
      throw new SetupError(`${path} cannot be read: ${error.message}`);
    });
  if (chunks.join('') !== opening) throw new SetupError(`${path} is not a backup.`);
}

async function readFirstLine(bytes: Bytes) {
  let read = Buffer.alloc(0);
  for await (const chunk of bytes) {
    read = Buffer.concat([read, chunk]);
    if (read.includes('\n') || read.length > longestHeader) break;
  }
  return read.subarray(0, read.indexOf('\n') + 1);
}

/** Reads a backup's header. Each call of `dump` reads the rest afresh, and fails where the file is not as written. */
export async function openBackup(path: string, key: RecoveryKey) {
  await checkOpening(path);
  const line = await readFirstLine(decrypt(path, key));
  const header = await Promise.try(() => Header.parse(JSON.parse(line.toString()))).catch(() => {
    throw new SetupError(`${path} is not a backup that this version of Tillroll can read.`);
  });
  async function* dump(): Bytes {
    let skip = line.length;
    for await (const chunk of decrypt(path, key)) {
      if (chunk.length > skip) yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
  }
  return { header, dump };
}
