import { createWorld } from '../support/shop.ts';

/** A world whose clock runs on from `moment`, in the sandbox and in every command that is given its `env`. */
export async function createWorldAt(moment, options = {}) {
  const shift = moment - Date.now();
  const now = () => Date.now() + shift;
  const world = await createWorld({ now, floodControl: false, ...options });
  const clock = `const { now } = Date; Date.now = () => now() + ${shift};`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
  return { ...world, now, env: { ...world.polling, NODE_OPTIONS } };
}
