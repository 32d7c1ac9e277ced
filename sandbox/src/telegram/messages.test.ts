import { InlineKeyboard, InputFile, InputMediaBuilder } from 'grammy';
import { expect, test } from 'vitest';
import { setUp } from './testing.ts';

const html = { parse_mode: 'HTML' } as const;

function png(width, height) {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d4948445200000000000000000806000000', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return new InputFile(bytes);
}

test('a grammY bot answers a command and a tap on its button', async () => {
  const { bot, alice, telegram } = await setUp();
  bot.command('start', (c) => c.reply(`Got ${c.match}`, { reply_markup: new InlineKeyboard().text('Tea', 'tea') }));
  bot.callbackQuery('tea', async (c) => {
    await c.editMessageText('Tea it is');
    await c.answerCallbackQuery({ text: 'Added', show_alert: true });
  });
  void bot.start();
  alice.say('/start ref');
  await alice.sees('Got ref');
  expect(await alice.tap(/^tea/i)).toEqual({ answered: true, text: 'Added', alert: true });
  expect(alice.messages().at(-1)).toMatchObject({ text: 'Tea it is', reply_markup: undefined });
  expect(telegram.calls('sendMessage')).toBe(1);
});

test('HTML becomes trimmed text with entities counted in UTF-16 units', async () => {
  const { api, alice } = await setUp();
  const source = ' 😀 <b>a &lt;<i>b</i></b> &nbsp;&#33; <a href="https://x.test/?a&amp;b">/no</a> /cart';
  const { text, entities } = await api.sendMessage(alice.id, source, html);
  expect(text).toBe('😀 a <b &nbsp;! /no /cart');
  expect(entities).toEqual([
    { type: 'bold', offset: 3, length: 4 },
    { type: 'italic', offset: 6, length: 1 },
    { type: 'text_link', offset: 16, length: 3, url: 'https://x.test/?a&b' },
    { type: 'bot_command', offset: 20, length: 5 },
  ]);
});

test.each(['a <b & c_d', '1 < 2', '<b>open', '<b><i>x</b></i>', 'x</b>', 'a<br>b', '<span>x</span>'])(
  'the markup %s is refused',
  async (text) => {
    const { api, alice } = await setUp();
    await expect(api.sendMessage(alice.id, text, html)).rejects.toThrow("400: Bad Request: can't parse entities");
  },
);

test('limits count characters after parsing, and bytes in callback data', async () => {
  const { api, alice } = await setUp();
  const withButton = (button) => api.sendMessage(alice.id, 'x', { reply_markup: { inline_keyboard: [[button]] } });
  await api.sendMessage(alice.id, `<b>${'я'.repeat(4096)}</b>`, html);
  await withButton({ text: 'x', callback_data: 'я'.repeat(32) });
  await expect(api.sendMessage(alice.id, 'x'.repeat(4097))).rejects.toThrow('message is too long');
  await expect(api.sendMessage(alice.id, '<b> </b>', html)).rejects.toThrow('message text is empty');
  await expect(api.sendPhoto(alice.id, png(9, 9), { caption: 'x'.repeat(1025) })).rejects.toThrow(
    'caption is too long',
  );
  await expect(withButton({ text: 'x', callback_data: 'я'.repeat(33) })).rejects.toThrow('BUTTON_DATA_INVALID');
  await expect(withButton({ text: 'x', web_app: { url: 'http://shop.test' } })).rejects.toThrow('Only HTTPS');
  await expect(withButton({ text: 'x', pay: true })).rejects.toThrow('BUTTON_TYPE_INVALID');
  await expect(withButton({ text: 'x' })).rejects.toThrow('Text buttons are unallowed');
});

test('an upload keeps its bytes and name, and can be sent again by id', async () => {
  const { api, alice, telegram } = await setUp();
  const bytes = Buffer.from('%PDF\r\n\r\n--\x00\xff', 'latin1');
  const { document, caption } = await api.sendDocument(alice.id, new InputFile(bytes, 'Чек 1.pdf'), { caption: '12' });
  expect(caption).toBe('12');
  expect(telegram.file(document.file_id)).toEqual({ name: 'Чек 1.pdf', type: 'application/pdf', bytes });
  expect((await api.sendDocument(alice.id, document.file_id)).document).toEqual(document);
  await expect(api.sendPhoto(alice.id, document.file_id)).rejects.toThrow('wrong file identifier');
});

test('a photo must be a raster picture of sane proportions', async () => {
  const { api, alice } = await setUp();
  expect((await api.sendPhoto(alice.id, png(800, 600))).photo).toMatchObject([{ width: 800, height: 600 }]);
  await expect(api.sendPhoto(alice.id, png(2100, 100))).rejects.toThrow('PHOTO_INVALID_DIMENSIONS');
  await expect(api.sendPhoto(alice.id, new InputFile(Buffer.from('<svg/>')))).rejects.toThrow('IMAGE_PROCESS_FAILED');
});

test('an edit must change something and suit the kind of message', async () => {
  const { api, alice } = await setUp();
  const { message_id: id } = await api.sendMessage(alice.id, 'Menu');
  await expect(api.editMessageText(alice.id, id, 'Menu')).rejects.toThrow('message is not modified');
  await expect(api.editMessageCaption(alice.id, id, { caption: 'x' })).rejects.toThrow('there is no caption');
  const latte = () => api.editMessageMedia(alice.id, id, InputMediaBuilder.photo(png(9, 9), { caption: 'Latte' }));
  expect(await latte()).toMatchObject({ caption: 'Latte', photo: [{ width: 9 }] });
  await expect(latte()).rejects.toThrow('message is not modified');
  await expect(api.editMessageText(alice.id, id, 'Menu')).rejects.toThrow('there is no text');
  await api.deleteMessage(alice.id, id);
  await expect(api.editMessageReplyMarkup(alice.id, id)).rejects.toThrow('message to edit not found');
});

test('the bot cannot write to a stranger, to someone who never wrote, or to someone who blocked it', async () => {
  const { api, alice, people } = await setUp();
  await expect(api.sendMessage(5, 'x')).rejects.toThrow('400: Bad Request: chat not found');
  await expect(api.sendMessage(people.boris.id, 'x')).rejects.toThrow("403: Forbidden: bot can't initiate");
  alice.block();
  await expect(api.sendChatAction(alice.id, 'typing')).rejects.toThrow('403: Forbidden: bot was blocked by the user');
  alice.unblock();
  await api.sendMessage(alice.id, 'x');
  const changes = (await api.getUpdates()).flatMap((update) => update.my_chat_member?.new_chat_member.status ?? []);
  expect(changes).toEqual(['kicked', 'member']);
});

test('a paced sender is never refused, and a flood is', async () => {
  const { api, alice, clock } = await setUp();
  const burst = (count) => Promise.all(Array.from({ length: count }, () => api.sendMessage(alice.id, 'x')));
  for (let round = 0; round < 8; round++) {
    await burst(5);
    clock.time += 5000;
  }
  await expect(burst(80)).rejects.toMatchObject({ error_code: 429, parameters: { retry_after: 1 } });
});

test('a 429 can be ordered even with flood control off', async () => {
  const { api, alice, telegram } = await setUp({ floodControl: false });
  telegram.faults.rateLimitNext = 1;
  await expect(api.sendMessage(alice.id, 'x')).rejects.toThrow('Too Many Requests: retry after 1');
  await Promise.all(Array.from({ length: 40 }, () => api.sendMessage(alice.id, 'x')));
  expect(alice.messages()).toHaveLength(41);
});

test("a chat's own commands and menu button win over those for its language", async () => {
  const { api, alice, people } = await setUp();
  const list = (description) => [{ command: 'cart', description }];
  await api.setMyCommands(list('Cart'));
  await api.setMyCommands(list('Корзина'), { language_code: 'ru' });
  expect([alice.commands(), people.boris.commands()]).toEqual([list('Cart'), list('Корзина')]);
  await api.setMyCommands(list('Own'), { scope: { type: 'chat', chat_id: people.boris.id } });
  expect(people.boris.commands()).toEqual(list('Own'));
  await expect(api.setMyCommands(list('x'), { language_code: 'pt-br' })).rejects.toThrow('invalid language code');

  const menu_button = { type: 'web_app', text: 'Shop', web_app: { url: 'https://shop.test' } };
  await api.setChatMenuButton({ chat_id: alice.id, menu_button });
  expect([alice.menuButton(), people.boris.menuButton()]).toEqual([menu_button, { type: 'commands' }]);
});

test('a photo is fetched by URL, and uploads past their limits are refused', async () => {
  const { api, alice, origin } = await setUp();
  const sized = (megabytes) => new InputFile(Buffer.alloc(megabytes * 1024 ** 2 + 1));
  const [{ file_id }] = (await api.sendPhoto(alice.id, png(64, 48))).photo;
  expect((await api.sendPhoto(alice.id, `${origin}/sandbox/files/${file_id}`)).photo).toMatchObject([{ width: 64 }]);
  await expect(api.sendPhoto(alice.id, `${origin}/missing`)).rejects.toThrow('failed to get HTTP URL content');
  await expect(api.sendPhoto(alice.id, sized(10))).rejects.toThrow('too big for a photo');
  await expect(api.sendDocument(alice.id, sized(50))).rejects.toThrow('413: Request Entity Too Large');
});
