import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkFlowSource, describeTools } from '@tillroll/server';
import { expect, test } from 'vitest';
import { scratchFolder, tillroll } from '../support/process.ts';
import { example, exampleFile, flowShop } from './support.ts';

const head = 'name: mine\non: { event: order.paid }\nstates:\n';
const first = (state) => `${head}  a:\n    ${state.replaceAll('\n', '\n    ')}\n`;
const reading = (state) => `${first('call: order.read\nargs: { order: order }\nsave: sale\nnext: b')}  b: ${state}\n`;

const faulty = [
  ['', '1:1: flow: Invalid input'],
  [`${head}  a: [\n`, '5:1: Flow sequence'],
  [`${head}  a: { end: x }\n  a: { end: y }`, '5:3: Map keys must be unique'],
  [first('sya: hi'), '5:5: a: this needs one of: call, say'],
  [first('say: hi'), '4:3: "next" is missing'],
  [first('say: hi\nnext: end\ncolour: red'), '7:5: unknown key "colour"'],
  [first('say: { xx: hi }\nnext: end'), '5:12: '],
  [first('say: hi\nnext: nowhere'), '6:11: unknown state "nowhere"'],
  [first('wait: soon\nnext: end'), '5:11: wait: a duration is written like'],
  [first('call: refund.request\nnext: end'), '5:11: unknown tool "refund.request"'],
  [first('call: chat.say\nnext: end'), '5:11: unknown tool "chat.say"'],
  [first('call: order.read\nnext: end'), '4:3: "order" is missing'],
  [first('call: order.read\nargs: { order: order, x: 1 }\nnext: end'), '6:27: unknown field "x"'],
  [first('call: order.read\nargs: { order: 5 }\nnext: end'), '6:20: `5` has the wrong type (int)'],
  [first('call: order.read\nargs: { order: order }\nsave: now\nnext: end'), '7:11: the name "now" is taken'],
  [first('say:\n  en: fine\n  ru: "{ordr}"\nnext: end'), '7:11: `ordr`: Unknown variable'],
  [first('say: "{order | money}"\nnext: end'), '5:10: `order` has the wrong type (string)'],
  [first('say: a { b\nnext: end'), '5:10: "{" has no partner'],
  [first('choose:\n  - { when: order, to: end }\n  - to: end'), '6:17: `order` has the wrong type'],
  [first('choose:\n  - { when: "true", to: end }'), '6:9: the last way out takes no "when"'],
  [first('ask: hi\nsave: x\nnext: end\nunanswered: end'), '5:5: a: a question has either'],
  [first('webhook: ftp://example.com\nnext: end'), '5:14: webhook: this must be an https:// address'],
  [first('webhook: nonsense\nnext: end'), '5:14: webhook: this must be an https:// address'],
  [first('say: hi\nnext: a'), '4:3: state "a" has no way to an end'],
  [`${first('end: done')}  b: { end: lost }`, '6:3: state "b" is unreachable'],
  [
    `${first('ask: hi\nanswer: number\nsave: n\nnext: b\nunanswered: b')}  b: { say: "{n}", next: end }`,
    '10:13: field "n" can be read before',
  ],
  [
    reading('{ choose: [{ when: sale.phone == "1", to: end }, { to: end }] }'),
    '9:25: `sale.phone == "1"`: no such overload',
  ],
  [
    reading('{ webhook: "https://example.com", data: { p: sale.phone }, next: end }'),
    '9:51: `sale.phone` is personal data',
  ],
  [first('end: x').replace('mine', 'order'), '1:7: its name is taken'],
  [first('end: x').replace('event: order.paid', 'event: paid'), '2:14: event: Invalid option'],
  [first('end: x').replace('event: order.paid', 'command: cart, label: Cart'), '2:16: the command /cart is taken'],
  [
    first('say: hi\nnext: end').replace('event: order.paid', 'every: day, at: 09:00'),
    '4:3: a schedule has no customer',
  ],
  [
    '{\n  "name": "mine",\n  "on": { "event": "order.paid" },\n  "states": { "a": { "wait": "1h", "next": "b" } }\n}',
    '4:44: unknown state "b"',
  ],
  [`a: ${'['.repeat(30)}${']'.repeat(30)}`, 'values may be nested 20 deep at most'],
  [`a: ${'['.repeat(20_000)}`, ''],
  ['a: &a [1]\nb: &b [*a, *a]\nc: [*b, *b]', '3:5: an alias may not stand for something that holds an alias'],
  [`a: &a 1\nb: [${'*a, '.repeat(60)}]`, 'there may be 50 aliases at most'],
  ['a: *none', '1:4: unknown alias "none"'],
  ['#'.repeat(50_001), '1:1: a flow may have 50,000 characters at most'],
];

test('every kind of fault is reported with its line and column', async () => {
  const { shop } = await flowShop();
  for (const [source, expected] of faulty) {
    const { faults, version } = checkFlowSource(shop.runtime, source, []);
    const [found] = faults.map(({ line, column, message }) => `${line}:${column}: ${message}`);
    expect.soft(found, source.slice(0, 300)).toContain(expected);
    expect.soft(version).toBeUndefined();
  }
});

test('a version’s hash changes with what it does, and not with comments or line ends', async () => {
  const { shop } = await flowShop();
  const hashOf = (source) => checkFlowSource(shop.runtime, source, []).version.hash;
  const quote = example('quote');
  expect(hashOf(`# Ours\n${quote}`.replaceAll('\n', '\r\n'))).toBe(hashOf(quote));
  for (const [from, to] of [
    ['days: 7', 'days: 8'],
    ['runsPerHour: 3', 'runsPerHour: 4'],
    ['command: quote', 'command: price'],
  ])
    expect(hashOf(quote.replace(from, to))).not.toBe(hashOf(quote));
});

test('the flow that the manual begins with has no faults, and the manual lists every tool', async () => {
  const { shop } = await flowShop();
  const manual = readFileSync(join(import.meta.dirname, '../../docs/flows.md'), 'utf8');
  expect(checkFlowSource(shop.runtime, /```yaml\n(.*?)```/s.exec(manual)[1], []).faults).toEqual([]);
  expect(describeTools(shop).filter(({ name, title }) => title === name || !manual.includes(`| \`${name}\``))).toEqual(
    [],
  );
});

test('a flow that the command adds and approves runs in a server that was already serving', async () => {
  const { env, people } = await flowShop();
  const flow = (...args) => tillroll(env, 'flow', ...args);
  const broken = join(scratchFolder(), 'broken.yaml');
  writeFileSync(broken, `\ufeff${first('say: hi\nnext: nowhere')}`, 'utf16le');
  expect(await flow('check', broken)).toMatchObject({
    code: 1,
    stdout: `${broken}:6:11: unknown state "nowhere"\n1 fault.\n`,
  });
  const { hash } = JSON.parse((await flow('add', exampleFile('quote'), '--json')).stdout);
  expect((await flow('approve', 'quote', hash)).code).toBe(0);
  people.alice.say('/quote');
  await people.alice.sees('What would you like');
  expect((await flow('list')).stdout).toBe(`quote  on  ${hash}  On the command /quote\n`);
  expect((await flow('graph', 'quote')).stdout).toContain('s_review -->|"verdict == #34;accept#34;"| s_pricing');
  expect((await flow('tools')).stdout).toContain('args:   { percent: number, days: number }');
}, 180_000);
