import { InputFile } from 'grammy';
import { expect, test } from 'vitest';
import { botToken, setUp } from './testing.ts';

const png = Buffer.from('89504e470d0a1a0a0000000d4948445200000010000000100806000000', 'hex');

test("a person's photo reaches the bot, which downloads it only by getFile and with its token", async () => {
  const { alice, api, origin } = await setUp();
  alice.sendPhoto(png, 'Bun');
  const { message } = (await api.getUpdates()).at(-1);
  expect(message).toMatchObject({ caption: 'Bun', photo: [{ width: 16, height: 16 }] });
  const [{ file_id }] = message.photo;
  const download = (token, path) => fetch(`${origin}/file/bot${token}/${path}`);
  expect((await download(botToken, `files/${file_id}`)).status).toBe(404);
  const { file_path } = await api.getFile(file_id);
  expect(Buffer.from(await (await download(botToken, file_path)).arrayBuffer())).toEqual(png);
  expect((await download('1:WRONG', file_path)).status).toBe(404);
});

test('getFile refuses an unknown file, and one of over 20 MB', async () => {
  const { alice, api } = await setUp();
  await expect(api.getFile('nothing')).rejects.toThrow('invalid file_id');
  const { document } = await api.sendDocument(alice.id, new InputFile(Buffer.alloc(20 * 1024 * 1024 + 1), 'big.zip'));
  await expect(api.getFile(document.file_id)).rejects.toThrow('file is too big');
});
