/**
 * Gathers single requests into runs of `many`, which answers them in order. A run starts as soon as a lane is free,
 * with all that is waiting: a lone request waits for no timer, and under load the runs grow by themselves.
 */
export function batched<Item, Result>(many: (items: Item[]) => Promise<Result[]>, { lanes = 2, largest = 500 } = {}) {
  const waiting: { item: Item; resolve(result: Result): void; reject(error: unknown): void }[] = [];
  let busy = 0;
  let gathering = false;

  function gather() {
    if (gathering || busy === lanes || waiting.length === 0) return;
    gathering = true;
    setImmediate(run);
  }

  async function run() {
    const batch = waiting.splice(0, largest);
    gathering = false;
    busy++;
    gather();
    try {
      const results = await many(batch.map(({ item }) => item));
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    busy--;
    gather();
  }

  return (item: Item) =>
    new Promise<Result>((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      gather();
    });
}
