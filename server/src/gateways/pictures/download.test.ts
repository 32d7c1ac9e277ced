import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createDownload } from './download.ts';

// Every name resolves to this file's own server, and every URL has its port: even a broken guard reaches nothing else.
const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
const downloader = (options) => createDownload({ maxBytes: 100, resolve, ...options });
const trusting = (options) => downloader({ isAllowed: () => true, ...options });

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const site = { connections: 0, at: (host) => `http://${host}:${server.address().port}/` };
  server.on('connection', () => site.connections++);
  return site;
}

const redirect = (response, location) => response.writeHead(302, { location }).end();

test('a download follows redirects and gives the bytes', async () => {
  const site = await serve(({ url }, response) => (url === '/' ? redirect(response, '/tea') : response.end('picture')));
  expect(String(await trusting()(site.at('localhost')))).toBe('picture');
});

test.for(['localhost', '127.0.0.1', '2130706433'])('the host %s is refused before any connection', async (host) => {
  const site = await serve((_, response) => response.end());
  await expect(downloader()(site.at(host))).rejects.toMatchObject({ code: 'picture_refused' });
  expect(site.connections).toBe(0);
});

test.for(['localhost', '127.0.0.1'])('a redirect to %s is checked again', async (host) => {
  const site = await serve((_, response) => redirect(response, site.at(host)));
  const download = downloader({ isAllowed: () => site.connections === 0 });
  await expect(download(site.at('localhost'))).rejects.toMatchObject({ code: 'picture_refused' });
  expect(site.connections).toBe(1);
});

test.for(['data:image/png,x', 'pictures/tea.png'])('%s is refused as not an http URL', async (url) => {
  await expect(trusting()(url)).rejects.toMatchObject({ code: 'picture_refused' });
});

test.for([
  [
    'a declared size over the limit',
    (response) => response.writeHead(200, { 'content-length': 101 }).write('x'),
    /100 bytes/,
  ],
  ['a stream over the limit', (response) => response.write('x'.repeat(101)), /100 bytes/],
  ['a missing file', (response) => response.writeHead(404).end(), /answered 404/],
  ['a redirect loop', (response) => redirect(response, '/'), /redirects/],
  ['a redirect to another scheme', (response) => redirect(response, 'data:,x'), /not an http/],
])('%s fails the download', async ([, answer, message]) => {
  const site = await serve((_, response) => answer(response));
  await expect(trusting()(site.at('localhost'))).rejects.toThrow(message);
});

test('a body that stalls runs into the time limit', async () => {
  const site = await serve((_, response) => response.write('x'));
  await expect(trusting({ timeoutMs: 50 })(site.at('localhost'))).rejects.toThrow(/took over/);
});
