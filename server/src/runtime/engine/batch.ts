const lanes = 3;
const largest = 500;
/** Below this, a second statement costs more than running two at once saves. */
const smallestShare = 24;

/**
 * Gathers single requests into runs of `many`, which answers them in order. A run starts as soon as a lane is free:
 * a lone request waits for no timer, and under load the runs grow by themselves. A crowd is shared among the free
 * lanes, so that this process works on one part while the database works on another.
 */
export function batched<Item, Result>(many: (items: Item[]) => Promise<Result[]>) {
  const waiting: { item: Item; resolve(result: Result): void; reject(error: unknown): void }[] = [];
  let free = lanes;
  let gathering = false;

  function gather() {
    if (gathering || free === 0 || waiting.length === 0) return;
    gathering = true;
    process.nextTick(() => {
      gathering = false;
      while (free > 0 && waiting.length > 0) run();
    });
  }

  async function run() {
    const shares = Math.min(free, Math.floor(waiting.length / smallestShare)) || 1;
    const batch = waiting.splice(0, Math.min(Math.ceil(waiting.length / shares), largest));
    free--;
    try {
      const results = await many(batch.map(({ item }) => item));
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    free++;
    gather();
  }

  return (item: Item) =>
    new Promise<Result>((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      gather();
    });
}
