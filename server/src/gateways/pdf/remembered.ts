const most = 10_000;

/** Keeps a function's results. When it holds too many it starts afresh, so that a long report's memory stays flat. */
export function remembered<Result>(compute: (key: string) => Result) {
  const results = new Map<string, Result>();
  return (key: string) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    if (results.size === most) results.clear();
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
