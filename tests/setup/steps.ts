import type { Person } from '@tillroll/sandbox';
import { expect } from 'vitest';
import type { Phone } from '../support/browser.ts';

/** Sends `/office`, and returns the link that a client would show as one. */
export async function officeLink(person: Person) {
  const links = () =>
    person
      .messages()
      .flatMap(({ text = '', entities = [] }) =>
        entities.filter(({ type }) => type === 'url').map(({ offset, length }) => text.slice(offset, offset + length)),
      );
  const before = links().length;
  person.say('/office');
  await expect.poll(links).toHaveLength(before + 1);
  return links()[before] ?? '';
}

/** Taps the link that `/office` brought to a phone, and signs in with it in a wide window. */
export async function openDesktop(phone: Phone) {
  const [tab] = await Promise.all([
    phone.page.context().waitForEvent('page'),
    phone.chat.getByRole('link', { name: /\/app\// }).click(),
  ]);
  tab.setDefaultTimeout(20_000);
  await tab.setViewportSize({ width: 1280, height: 800 });
  const click = (name) => tab.getByRole('button', { name, exact: true }).last().click();
  await click('Sign in');
  return {
    tab,
    click,
    heading: (name) => tab.getByRole('heading', { name, exact: true }).waitFor(),
    goTo: (name) => tab.getByRole('navigation').getByRole('button', { name }).click(),
    fill: (name, typed) => tab.getByRole('textbox', { name }).fill(typed),
    shows: (words) => tab.getByText(words).filter({ visible: true }).first().waitFor(),
    async saveSheet() {
      await click('Save');
      await tab.getByRole('dialog').waitFor({ state: 'detached' });
    },
  };
}
