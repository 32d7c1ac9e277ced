import { z } from 'zod';
import { hashOf } from '../json.ts';

/** A session's last entry at some moment: its number and its hash. */
export interface Head {
  session: string;
  seq: number;
  head: string;
}

/** The hashes beside the way from a leaf up to the root. */
export const Proof = z.array(z.strictObject({ side: z.enum(['left', 'right']), hash: z.string() })).max(64);
type Proof = z.infer<typeof Proof>;

// The labels keep a node from passing for a leaf.
const leafOf = ({ session, seq, head }: Head) => hashOf(['leaf', session, seq, head]);
const nodeOf = (left: string, right: string) => hashOf(['node', left, right]);

const bySession = (a: Head, b: Head) => (a.session < b.session ? -1 : 1);

/** A tree's levels from the leaves up. A hash with no partner moves up as it is. */
function levelsOf(heads: Head[]) {
  let level = heads.toSorted(bySession).map(leafOf);
  const levels = [level];
  while (level.length > 1) {
    level = level.flatMap((left, index, all) => {
      const right = all[index + 1];
      return index % 2 ? [] : right ? nodeOf(left, right) : left;
    });
    levels.push(level);
  }
  return levels;
}

/** The root of the tree over some heads. No heads have no root. */
export const rootOf = (heads: Head[]) => levelsOf(heads).at(-1)?.[0];

export function proofOf(heads: Head[], head: Head): Proof {
  const place = heads.filter(({ session }) => session < head.session).length;
  return levelsOf(heads).flatMap((level, height) => {
    const beside = (place >> height) ^ 1;
    const hash = level[beside];
    return hash ? { side: beside % 2 ? 'right' : 'left', hash } : [];
  });
}

export const rootFrom = (head: Head, proof: Proof) =>
  proof.reduce((below, { side, hash }) => (side === 'left' ? nodeOf(hash, below) : nodeOf(below, hash)), leafOf(head));
