import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { startShop } from '../support/shop.ts';

export const exampleFile = (name) => join(import.meta.dirname, `../../examples/flows/${name}.yaml`);
export const example = (name) => readFileSync(exampleFile(name), 'utf8');

/** A shop that takes cash, with ways to add flows and to see what their runs did. */
export async function flowShop({ settings = {}, ...options } = {}) {
  const world = await startShop({ floodControl: false, settings: { cash: true, ...settings }, ...options });
  const { owner, sql, shop } = world;

  /** An object is sent as JSON. */
  async function add(flow) {
    const source = typeof flow === 'string' ? flow : JSON.stringify(flow);
    const { faults, added } = await owner.post('/staff/flows', { source });
    expect(faults).toEqual([]);
    return added;
  }

  async function install(flow) {
    const { name, hash } = await add(flow);
    await owner.post(`/staff/flows/${name}/review`, { hash, approve: true });
  }

  /** Each run's outcome, or the state that it is in. */
  async function runs(name) {
    await shop.runtime.settle();
    const rows = await sql`select state from sessions where id like ${`${name}:%`} order by id`;
    return rows.map(({ state }) => state.outcome ?? state.at);
  }

  const listed = async (name) => (await owner.get('/staff/flows')).items.find((flow) => flow.name === name);

  return { ...world, add, install, runs, listed };
}

export const onCommand = (command, states, rest = {}) => ({
  name: command,
  on: { command, label: `Try ${command}` },
  states,
  ...rest,
});
