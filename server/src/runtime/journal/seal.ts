import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { z } from 'zod';
import { hashOf } from '../json.ts';

/** What a seal says. Its hash is the seal's digest. */
const Statement = z.strictObject({
  format: z.literal(1),
  number: z.int(),
  /** The digest of the seal before. */
  previous: z.string().nullable(),
  at: z.int(),
  sessions: z.int(),
  /** By bucket, the Merkle root of the heads that have changed since then. */
  roots: z.record(z.string(), z.string()),
});
export type Statement = z.infer<typeof Statement>;

export const Seal = z.strictObject({ statement: Statement, signature: z.string() });
export type Seal = z.infer<typeof Seal>;

export const SealSummary = z
  .object({ number: z.int(), digest: z.string(), previous: z.string().nullable(), at: z.int(), sessions: z.int() })
  .meta({ id: 'Seal' });

export function summaryOf(statement: Statement): z.infer<typeof SealSummary> {
  const { number, previous, at, sessions } = statement;
  return { number, digest: hashOf(statement), previous, at, sessions };
}

/** What PKCS #8 puts before the 32 bytes of an Ed25519 key. */
const keyHeader = Buffer.from('302e020100300506032b657004220420', 'hex');

/** The signing key that 32 secret bytes stand for, and its public key in base64url. */
export function sealKeys(seed: Buffer) {
  const privateKey = createPrivateKey({ key: Buffer.concat([keyHeader, seed]), format: 'der', type: 'pkcs8' });
  return { privateKey, publicKey: String(createPublicKey(privateKey).export({ format: 'jwk' }).x) };
}

const signedBytes = (statement: Statement) => Buffer.from(`tillroll seal ${hashOf(statement)}`);

export const signatureOf = (statement: Statement, privateKey: KeyObject) =>
  sign(null, signedBytes(statement), privateKey).toString('base64url');

export function isSignedBy({ statement, signature }: Seal, publicKey: string) {
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x: publicKey }, format: 'jwk' });
  return verify(null, signedBytes(statement), key, Buffer.from(signature, 'base64url'));
}
