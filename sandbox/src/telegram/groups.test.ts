import { InlineKeyboard } from 'grammy';
import { expect, test } from 'vitest';
import { setUp } from './testing.ts';

async function withGroup() {
  const sandbox = await setUp();
  return { ...sandbox, group: sandbox.telegram.group(sandbox.alice, 'Kitchen') };
}

test('in a group the bot hears commands, and not talk', async () => {
  const { api, people, group } = await withGroup();
  for (const text of ['lunch?', '/ping']) group.as(people.boris).say(text);
  const heard = (await api.getUpdates()).filter(({ message }) => message?.chat.id === group.id());
  expect(heard).toMatchObject([{ message: { text: '/ping', from: { id: people.boris.id }, chat: { type: 'group' } } }]);
});

test('a group takes no Mini App button, and twenty messages in a row', async () => {
  const { api, group } = await withGroup();
  const reply_markup = new InlineKeyboard().webApp('Open', 'https://example.com/');
  await expect(api.sendMessage(group.id(), 'Hi', { reply_markup })).rejects.toThrow('BUTTON_TYPE_INVALID');
  const sent = await Promise.allSettled(Array.from({ length: 25 }, () => api.sendMessage(group.id(), 'Hi')));
  expect(sent[0].status).toBe('fulfilled');
  expect(sent.find(({ status }) => status === 'rejected').reason).toMatchObject({ error_code: 429 });
});

test('an upgraded group names its successor, and a removed bot is forbidden', async () => {
  const { api, group } = await withGroup();
  const old = group.id();
  group.upgrade();
  await expect(api.sendMessage(old, 'Hi')).rejects.toMatchObject({ parameters: { migrate_to_chat_id: group.id() } });
  expect((await api.sendMessage(group.id(), 'Hi')).chat.type).toBe('supergroup');
  group.removeBot();
  await expect(api.sendMessage(group.id(), 'Hi')).rejects.toMatchObject({ error_code: 403 });
});
