export const total = (rows: { amount: number }[]) => rows.reduce((sum, { amount }) => sum + amount, 0);

/** Each line that is not in the shop's books exactly as often as it really happened. */
export function compare(real: string[], booked: string[]) {
  const [happened, written] = [Map.groupBy(real, String), Map.groupBy(booked, String)];
  return [...new Set([...real, ...booked])].flatMap((line) => {
    const [times, entries] = [happened.get(line)?.length ?? 0, written.get(line)?.length ?? 0];
    return times === entries ? [] : `${line}: ${times} in fact, ${entries} in the shop`;
  });
}
