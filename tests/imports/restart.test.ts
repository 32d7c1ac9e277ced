import { expect, test } from 'vitest';
import { freeAddress, startServer, takeOwnership } from '../support/process.ts';
import { createWorld } from '../support/shop.ts';

const patiently = { timeout: 60_000, interval: 200 };

/** The third chunk cannot be staged for as long as the test holds its lock. */
const trap = `
  create function trap() returns trigger language plpgsql as $$ begin
    perform pg_advisory_xact_lock_shared(1);
    return new;
  end $$;
  create trigger trap before insert on import_staged_chunks for each row when (new.position = 2) execute function trap()`;

test('an import whose server is killed while staging goes on after a restart', { timeout: 180_000 }, async () => {
  const { sql, sandbox, polling } = await createWorld();
  const settings = { ...polling, PORT: (await freeAddress()).PORT };
  const server = await startServer(settings);
  const owner = await takeOwnership(server, sandbox);
  const file = `Name,Price\n${Array.from({ length: 2500 }, (_, n) => `Item ${n},5`).join('\n')}`;
  await sql.unsafe(trap);

  const path = await sql.begin(async (held) => {
    await held`select pg_advisory_xact_lock(1)`;
    const type = { 'Content-Type': 'application/octet-stream' };
    const path = `/staff/imports/${(await owner.post('/staff/uploads/catalog', Buffer.from(file), type)).id}`;
    await expect.poll(() => owner.get(path), patiently).toMatchObject({ status: 'reading', staged: 2, chunks: 3 });
    await server.stop('SIGKILL');
    return path;
  });

  await startServer(settings);
  await expect.poll(() => owner.get(path), patiently).toMatchObject({ status: 'previewed', staged: 3 });
  await owner.post(`${path}/apply`, { hash: (await owner.get(path)).hash });
  expect(await sql`select count(*)::int from products`).toEqual([{ count: 2500 }]);
});
