export type Repeater = ReturnType<typeof repeat>;

/**
 * Runs a background task again and again, never twice at once: after `everyMs`, or sooner when it is woken.
 * The task returns true if it left work undone, to run again at once.
 */
export function repeat(task: () => Promise<unknown>, everyMs: number, onError: (error: unknown) => void) {
  let timer: NodeJS.Timeout | undefined;
  let nextAt = Infinity;
  let running: Promise<void> | undefined;
  let stopped = false;

  function wake(inMs = 0) {
    const at = performance.now() + Math.min(inMs, everyMs);
    if (stopped || at >= nextAt) return;
    nextAt = at;
    if (!running) arm();
  }

  function arm() {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(run, Math.ceil(Math.max(0, nextAt - performance.now())) + 1);
  }

  function run() {
    nextAt = Infinity;
    running = Promise.try(task)
      .catch(onError)
      .then((more) => {
        wake(more === true ? 0 : everyMs);
        running = undefined;
        arm();
      });
  }

  wake();
  return {
    wake,
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await running;
    },
  };
}
