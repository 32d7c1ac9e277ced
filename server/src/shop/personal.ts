import type { Db } from '../database/connect.ts';
import { newReference, type Vault } from '../runtime/index.ts';

export interface Keeper {
  db: Db;
  vault: Vault;
}

/** The vault's subject for secrets that are the shop's own, such as provider tokens and unsold keys. */
export const shopSubject = 'shop';

/** Puts texts into the vault, and returns the references for rows to hold. */
export async function concealAll({ db, vault }: Keeper, subject: string, values: string[]) {
  const byReference = new Map(values.map((value) => [newReference(), value]));
  await vault.put(db, subject, byReference);
  return [...byReference.keys()];
}

/** Like `concealAll` for one text. No value stays no value. */
export async function conceal<Value extends string | null | undefined>(keeper: Keeper, subject: string, value: Value) {
  // A reference is a string, like the text that it stands for.
  return typeof value === 'string' ? ((await concealAll(keeper, subject, [value]))[0] as Value) : value;
}

/** Opens references with one query, and returns a look-up of their texts. What was erased is `null`. */
export async function reveal({ db, vault }: Keeper, references: (string | null)[]) {
  const opened = await vault.open(db, references);
  return (reference: string | null) =>
    reference !== null && opened.has(reference) ? String(opened.get(reference)) : null;
}

export const revealOne = async (keeper: Keeper, reference: string | null) =>
  (await reveal(keeper, [reference]))(reference);
