import type { Person } from '@tillroll/sandbox';
import { expect } from 'vitest';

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
