import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';

const openApp = useMiniApp();

test('a customer writes from the storefront, staff answer in the back office, and both see it live', async () => {
  const running = await startShop({ settings: { cash: true } });
  const alice = await running.as(running.people.alice);
  await alice.order(await running.owner.addProduct(), { method: 'cash' });
  const [customer, staff] = [await openApp(running, 'alice'), await openApp(running, 'owner', { dark: true })];
  await staff.click('Back office');
  await staff.click(/^Support/);
  await staff.shows('No open conversations');
  await customer.click('Messages');
  await customer.fill('Your message to the shop', 'Can I collect my mug tomorrow instead?');
  await customer.click('Send');
  await staff.shows('Can I collect');
  await expectAccessible(staff.app);
  await staff.click(/Can I collect/);
  await staff.shows('Order #1');
  await staff.fill('Your reply', 'Of course, any time after nine.');
  await staff.click('Send');
  await customer.shows('any time after nine');
  await expectAccessible(staff.app);
  await staff.click('Close conversation');
  await staff.shows('This conversation is closed');

  await customer.named('checkbox', 'News and offers').click();
  await expect.poll(() => alice.get('/me/subscription')).toEqual({ subscribed: false });
  expect(await customer.named('checkbox', 'News and offers').isChecked()).toBe(false);
  await expectAccessible(customer.app);
});

test('an owner previews, sends and stops a broadcast, and unlinks the staff group', async () => {
  const running = await startShop();
  const { people, telegram, owner } = running;
  const phone = await openApp(running, 'owner');
  await phone.click('Back office');
  await phone.click('Broadcasts');
  await phone.click('New broadcast');
  await phone.fill('English', 'Half price on all cakes this Friday!');
  await phone.click('Send me a preview');
  await people.owner.sees('Half price');
  await expectAccessible(phone.app);
  await phone.mainButton('Review').click();
  await phone.shows('Recipients: 1');
  await expectAccessible(phone.app);
  telegram.faults.rateLimitNext = 1000;
  await phone.click('Send to 1');
  await phone.shows('0 of 1 sent');
  await expectAccessible(phone.app);
  await phone.click('Stop sending');
  await phone.shows('Stopped');
  telegram.faults.rateLimitNext = 0;

  await phone.press('Back');
  await phone.click('Staff group');
  await phone.shows('Add @tillroll_demo_bot to the group');
  await phone.shows('/linkshop@tillroll_demo_bot');
  telegram.group(people.owner, 'Kitchen').as(people.owner).say('/linkshop@tillroll_demo_bot');
  await phone.shows('Kitchen');
  await expectAccessible(phone.app);
  await phone.click('Unlink');
  await expect.poll(() => owner.get('/staff/group')).toMatchObject({ group: null });
});
