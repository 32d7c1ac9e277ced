import { expect, test } from 'vitest';
import { usePhones } from '../support/browser.ts';
import { startShop } from '../support/shop.ts';
import { doorTo } from './door.ts';

const openPhone = usePhones();

test('a Mini App that is opened during an outage says so, and fills by itself when it is over', async () => {
  let door: Awaited<ReturnType<typeof doorTo>>;
  const { sandbox, people, owner } = await startShop({
    async variables({ DATABASE_URL }) {
      door = await doorTo(DATABASE_URL);
      return { DATABASE_URL: door.url };
    },
    expectedErrors: /ECONN|CONNECTION_/,
  });
  await owner.addProduct();
  people.alice.say('/start');
  await people.alice.sees('Welcome');
  const { app, openApp } = await openPhone(sandbox.origin, 'alice');
  door.shut();
  await openApp();
  await app.getByText('The shop is unavailable for a moment').waitFor();
  await door.open();
  await expect.poll(() => app.getByRole('button', { name: 'Add Mug' }).isVisible()).toBe(true);
});
