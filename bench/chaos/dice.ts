import { hash } from 'node:crypto';

export type Dice = ReturnType<typeof createDice>;

/** Each actor has dice of its own, so what it chooses does not depend on who else got to roll first. */
export function createDice(seed: number, actor: string) {
  let rolls = 0;
  const roll = () => hash('sha256', `${seed} ${actor} ${rolls++}`, 'buffer').readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(roll() * (most - least + 1));

  function pick<Item>(items: readonly Item[]) {
    const item = items[between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from');
    return item;
  }

  return {
    between,
    pick,
    chance: (share: number) => roll() < share,
    /** Picks a key, as often as its whole-number weight says. */
    weighted: <Key extends string>(weights: Record<Key, number>) =>
      // `Object.keys` forgets the keys' type.
      pick((Object.keys(weights) as Key[]).flatMap((key) => Array<Key>(weights[key]).fill(key))),
  };
}
