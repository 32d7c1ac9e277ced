import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { governedShop } from './support.ts';

const openApp = useMiniApp();

test('an owner edits the policy, sees what it would have changed, and then approves a refund', async () => {
  const world = await governedShop({});
  const { manager, refundAs } = world;
  const { id } = await world.bought();
  await refundAs(manager, id, 300);
  const phone = await openApp(world, 'owner');
  await phone.click('Back office');
  await phone.click('Policy');
  await phone.click(/^A second person above/);
  await phone.fill('USD', '2');
  await phone.click('Done');
  await phone.click('Add a rule');
  await phone.fill(/^Name/, 'pauses');
  await phone.fill('Actions', 'shop.pause');
  await phone.fill(/^Condition/, 'actor.rank == "staff"');
  await phone.click('Done');
  await phone.shows(/No such key/);
  await expectAccessible(phone.app);
  await phone.fill(/^Condition/, 'actor.role == "staff"');
  await phone.click('Done');
  await phone.named('button', /^pauses/).waitFor();
  await phone.click('Review and save');
  await phone.shows('Request a refund · $3.00');
  await phone.click('Put in force');
  await phone.shows('Version 2');
  await expectAccessible(phone.app);

  await world.held(refundAs(manager, id, 100, 'Chipped'));
  await phone.press('Back');
  await phone.click(/^Approvals/);
  await phone.shows('Chipped');
  await phone.shows('A second person for large refunds');
  await expectAccessible(phone.app);
  await phone.click('Approve');
  await phone.shows('Nothing is waiting');
  expect((await world.ledger(id)).refundable).toBe(600);
}, 180_000);

test('a form whose request is held closes, and says so', async () => {
  const world = await governedShop({ secondPerson: ['coupons'] });
  const phone = await openApp(world, 'owner');
  await phone.click('Back office');
  await phone.click(/^Coupons/);
  await phone.click('Add a coupon');
  await phone.fill(/^Code/, 'SPRING');
  await phone.fill(/^Discount/, '10');
  await phone.click('Save');
  await phone.named('dialog', /./).waitFor({ state: 'detached' });
  await phone.shows(/^Sent for approval/);
  await world.manager.person.sees(/Approval needed.*SPRING/s);
}, 180_000);
