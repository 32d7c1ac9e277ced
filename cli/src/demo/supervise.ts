import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Whether this process was started by `supervise`, which will start it again after `crash`. */
export const isSupervised = process.env.TILLROLL_SUPERVISED === 'yes' && process.connected;

/** Runs this same command as a child process until it ends, and again on the same port whenever it was told to crash. */
export async function supervise(stop: Promise<unknown>) {
  let stopping = false;
  let port: string | undefined;
  for (let first = true; first || (port && !stopping); first = false) {
    const child = fork(process.argv[1] ?? '', process.argv.slice(2), {
      env: { ...process.env, TILLROLL_SUPERVISED: 'yes', ...(port && { PORT: port }) },
      stdio: ['ignore', first ? 'inherit' : 'ignore', 'inherit', 'ipc'],
    });
    port = undefined;
    child.on('message', (message) => {
      port = String(message);
    });
    // Not as a signal: the terminal sends the child its own, and a second would cut its shutdown short.
    void stop.then(() => {
      stopping = true;
      child.send('stop', () => {});
    });
    const [code] = await once(child, 'close');
    process.exitCode = code ?? 1;
  }
}

/** Resolves when the supervisor says to stop. If the supervisor is killed, so is this process. */
export function toldToStop() {
  process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  const told = once(process, 'message');
  process.channel?.unref();
  return told;
}

/** Kills this process with no chance to clean up, after `lastly`. */
export function crash(port: string, lastly: () => void) {
  process.send?.(port, () => {
    lastly();
    process.kill(process.pid, 'SIGKILL');
  });
}
