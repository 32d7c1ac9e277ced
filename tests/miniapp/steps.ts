import { readFile } from 'node:fs/promises';
import type { FrameLocator } from 'playwright-core';
import { expect } from 'vitest';
import { type Phone, usePhones } from '../support/browser.ts';
import { pdfText } from '../support/pdf.ts';

type Name = string | RegExp;

/** Like `usePhones`, with the bot started and the Mini App open. */
export function useMiniApp() {
  const openPhone = usePhones();
  return async ({ sandbox, people }, person, screen = {}) => {
    people[person].say('/start');
    const phone = await openPhone(sandbox.origin, person, screen);
    await phone.openApp();
    return { ...phone, ...stepsIn(phone) };
  };
}

function stepsIn({ app, page, press }: Phone) {
  // Covered pages stay in the document.
  const text = (words: Name) => app.getByText(words).filter({ visible: true }).first();
  const named = (role: Parameters<FrameLocator['getByRole']>[0], name: Name) => app.getByRole(role, { name });
  const click = (name: Name) => app.getByRole('button', { name, exact: true }).click();
  async function download(name: Name) {
    await click(name);
    const [file] = await Promise.all([page.waitForEvent('download'), press('Download')]);
    return readFile(await file.path());
  }
  return {
    named,
    click,
    text,
    shows: (words: Name) => expect.poll(() => text(words).isVisible(), { message: `Shows ${words}` }).toBe(true),
    pick: (name: Name) => app.getByRole('radio', { name, exact: true }).click(),
    fill: (name: Name, typed: string) => named('textbox', name).fill(typed),
    download,
    readPdf: async (name: Name) => pdfText(await download(name)),
  };
}

/** From the catalogue: puts a product that has no options in the cart, and opens checkout. */
export async function checkOut(phone, title: string) {
  await phone.click(`Add ${title}`);
  await phone.mainButton('View cart').click();
  await phone.mainButton('Check out').click();
}

/** From the catalogue, as staff. */
export async function openOrder(phone, number = 1) {
  await phone.click(/^Shop orders/);
  await phone.named('radiogroup', 'Shop orders').getByRole('radio', { name: 'All' }).click();
  await phone.click(new RegExp(`^Order #${number} `));
}
