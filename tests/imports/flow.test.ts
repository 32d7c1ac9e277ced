import { expect, test } from 'vitest';
import { edit } from '../catalog/support.ts';
import { startShop } from '../support/shop.ts';

const list = 'Category,Name,Size,Price,Stock,SKU\nTea,Sencha,S,4.50,5,T-1\nTea,Sencha,L,9,3,T-2\nPots,Pot,,20,,';
const many = (count) => `Name,Price\n${Array.from({ length: count }, (_, n) => `Item ${n},${n + 1}`).join('\n')}`;

async function startOffice(options) {
  const world = await startShop(options);
  const { owner } = world;
  const path = ({ id }) => `/staff/imports/${id}`;
  const upload = (file) =>
    owner.post('/staff/uploads/catalog?name=list.csv', Buffer.from(file), {
      'Content-Type': 'application/octet-stream',
    });
  async function previewed(job) {
    await expect.poll(async () => (await owner.get(path(job))).status, { timeout: 30_000 }).toBe('previewed');
    return owner.get(path(job));
  }
  const preview = async (file) => previewed(await upload(file));
  const apply = (job) => owner.post(`${path(job)}/apply`, { hash: job.hash });
  return {
    ...{ ...world, path, upload, previewed, preview, apply },
    load: async (file) => apply(await preview(file)),
    revise: async (job, change) => previewed(await owner.put(`${path(job)}/options`, { ...job.options, ...change })),
    changes: async (job) => (await owner.get(`${path(job)}/changes`)).items,
    onSale: async () => (await owner.get('/products')).items,
  };
}

test('a preview says what will change, stock only when asked, and nothing changes before it is applied', async () => {
  const { load, preview, revise, apply, changes, onSale } = await startOffice();
  await load(list);
  const before = await onSale();
  const job = await preview(list.replace('4.50,5', '5,8').replace('Tea,Sencha,L,9,3,T-2', 'Cups,Cup,,2,,'));
  expect(job.summary).toMatchObject({ created: 1, updated: 2, unchanged: 1, offSale: 1 });
  const differences = [
    { what: 'price', variant: 'S', from: 450, to: 500 },
    { what: 'removed', variant: 'L' },
  ];
  expect(await changes(job)).toMatchObject([
    { title: 'Sencha', differences },
    { kind: 'created', title: 'Cup' },
  ]);
  const recounted = await revise(job, { stock: true });
  expect((await changes(recounted))[0].differences).toContainEqual({ what: 'stock', variant: 'S', from: 5, to: 8 });
  await expect(apply(job)).rejects.toMatchObject({ code: 'not_allowed_now' });
  expect(await onSale()).toEqual(before);

  expect(await apply(recounted)).toMatchObject({ status: 'applied' });
  expect((await onSale())[0].variants).toMatchObject([{ id: before[0].variants[0].id, price: 500 }]);
  await expect(apply(recounted)).rejects.toMatchObject({ code: 'not_allowed_now' });
});

test('a list finds products again by SKU or name, and leaves what it has no column for', async () => {
  const { owner, load, onSale } = await startOffice();
  await owner.addProduct({ title: 'Pot', description: 'Cast iron' });
  await load(list);
  const { summary } = await load('Name,Size,Price,SKU\nGreen tea,S,4.50,T-1\nGreen tea,L,9,T-2\npot,,21,');
  expect(summary).toMatchObject({ created: 0, updated: 2 });
  expect(await onSale()).toMatchObject([
    { title: 'pot', description: 'Cast iron', category: 'Pots', variants: [{ price: 2100 }] },
    { title: 'Green tea', category: 'Tea' },
  ]);
});

test('a file with errors cannot be applied until its columns are mapped', async () => {
  const { owner, path, preview, revise, apply, onSale } = await startOffice();
  const job = await preview('Thing;Dosh\nTea;2,50');
  expect((await owner.get(`${path(job)}/problems`)).items).toMatchObject([{ row: 1, severity: 'error' }]);
  await expect(apply(job)).rejects.toMatchObject({ code: 'not_allowed_now' });
  await apply(await revise(job, { map: { title: 'A', price: 'B' } }));
  expect(await onSale()).toMatchObject([{ title: 'Tea', variants: [{ price: 250 }] }]);
});

test('an import that fails in its last chunk changes nothing, and stages again only what it lost', async () => {
  const { sql, owner, path, preview, previewed, apply, onSale } = await startOffice();
  const job = await preview(many(2001));
  expect(await owner.get(`${path(job)}/changes?cursor=2000`)).toMatchObject({
    items: [{ title: 'Item 2000' }],
    next: null,
  });
  const versions = () => sql`select xmin::text from import_staged_chunks where position < 2 order by position`;
  const before = await versions();
  await sql`delete from import_staged_chunks where position = 2`;
  await expect(apply(job)).rejects.toMatchObject({ code: 'import_outdated' });
  expect(await onSale()).toEqual([]);
  const again = await previewed(job);
  expect(await versions()).toEqual(before);
  await apply(again);
  expect(await sql`select count(*)::int from products`).toEqual([{ count: 2001 }]);
});

test('a product that was edited after the preview is not overwritten: the file is previewed again', async () => {
  const { sql, load, preview, previewed, apply, onSale } = await startOffice();
  await load(list);
  const job = await preview(list.replace('20', '25'));
  await sql`update products set description = 'Cast iron' where title = 'Pot'`;
  await expect(apply(job)).rejects.toMatchObject({ code: 'import_outdated' });
  await apply(await previewed(job));
  expect((await onSale())[1]).toMatchObject({ description: 'Cast iron', variants: [{ price: 2500 }] });
});

test('a cancelled import leaves nothing behind, and one that waits a day lapses', async () => {
  const { sql, owner, path, upload, preview, skip, newcomer } = await startOffice();
  const reading = await upload(many(3000));
  await expect((await newcomer('staff')).post(`${path(reading)}/cancel`)).rejects.toMatchObject({ status: 403 });
  await owner.post(`${path(reading)}/cancel`);
  await skip(0);
  expect(await sql`select id from import_staged_chunks union select id from import_file_parts`).toEqual([]);

  const waiting = await preview(list);
  expect((await owner.get('/staff/imports')).items).toMatchObject([{ id: waiting.id }]);
  await skip(24 * 3600_000);
  const manager = await newcomer('manager');
  await expect(manager.post(`${path(waiting)}/apply`, { hash: waiting.hash })).rejects.toMatchObject({
    code: 'not_allowed_now',
  });
  expect(await sql`select id from products`).toEqual([]);
});

test('a stuck import leaves no alert, whether it is given up from the alert or from its own page', async () => {
  const { sql, owner, path, upload, skip } = await startOffice({ expectedErrors: /import/ });
  const alerts = async () => (await owner.get('/staff/attention')).items;
  await sql`alter table import_staged_chunks add constraint stuck check (false)`;
  for (const giveUpAt of [(_, alert) => `/staff/attention/${alert.id}`, path]) {
    const job = await upload(list);
    for (let attempt = 0; attempt < 8; attempt++) await skip(60_000);
    await expect.poll(alerts).toMatchObject([{ kind: 'parked' }]);
    await owner.post(`${giveUpAt(job, (await alerts())[0])}/cancel`);
    await skip(0);
    expect(await alerts()).toEqual([]);
    expect((await owner.get('/staff/imports')).items).toEqual([]);
  }
});

test('a variation for any size makes the buyer choose one, and the export keeps that and all else', async () => {
  const { sql, owner, load, onSale } = await startOffice();
  await load(
    'Type,SKU,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)\nvariable,tee,Tee,,,Size,"S, M"\nvariation,,Tee,9,tee,Size,',
  );
  const [{ variants, extras }] = await onSale();
  expect(extras).toMatchObject([
    { title: 'Size', min: 1, max: 1, choices: [{ title: 'S', price: 0 }, { title: 'M' }] },
  ]);
  await expect(owner.put(`/cart/items/${variants[0].id}`, { quantity: 1 })).rejects.toThrow(/choose|option|extra/i);

  await owner.addProduct({
    title: '=Guide',
    taxRate: 70_000,
    digital: { type: 'link', stars: 5, url: 'https://a.example' },
  });
  const rows = () =>
    sql`select to_json(p) as p, to_json(v) as v from products p join variants v on product_id = p.id order by v.id`;
  const before = await rows();
  const csv = Buffer.from(await owner.bytes('/staff/catalog.csv')).toString();
  expect((await load(csv)).summary).toMatchObject({ updated: 2, unchanged: 2, warnings: 0 });
  await load(csv.replace('9.00', '8.00').replace('10.00', '11.00'));
  expect(await rows()).toEqual(before.map(({ p, v }, at) => ({ p, v: { ...v, price: [800, 1000][at] } })));
});

const guide = { title: 'Guide', price: 0, digital: { type: 'link', stars: 5, url: 'https://a.example' } };

test('exported digital goods are not on sale for nothing in another shop', async () => {
  const [{ owner }, other] = await Promise.all([startOffice(), startOffice()]);
  await owner.addProduct(guide);
  const { summary } = await other.load(await owner.bytes('/staff/catalog.csv'));
  expect(summary.created).toBe(1);
  expect(await other.onSale()).toEqual([]);
});

test('a file rewords digital goods, and leaves what they sell alone', async () => {
  const { owner, load, onSale } = await startOffice();
  await owner.addProduct(guide);
  const [before] = await onSale();
  await load('Name,Size,Price,Description\nGuide,A4,0,Forty pages\nGuide,A5,3,');
  expect(await onSale()).toEqual([{ ...before, description: 'Forty pages' }]);
});

test('a variant that was dropped and added again keeps its stock and its sold-out mark', async () => {
  const { owner, load, onSale } = await startOffice();
  await load(list);
  const { product, save } = await edit(owner);
  const [{ id: _, stockWas: __, ...small }, large] = product.variants;
  const [id] = (await save({ variants: [{ ...small, stock: 40 }, large] })).variants;
  await owner.put('/staff/products/1/sold-out', { variant: id, soldOut: true });
  await load(list.replace('4.50', '5'));
  expect((await onSale())[0].variants[0]).toMatchObject({ id, price: 500, soldOut: true });
  expect((await edit(owner)).product.variants[0].stock).toBe(40);
});

test('a change of currency waits for an import that is being applied, and then has to be confirmed', async () => {
  const { sql, owner, preview, apply } = await startOffice();
  const job = await preview(list);
  const waiting = async () =>
    (await sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`).length;
  let outcome = '';
  const requests = [];
  await sql.begin(async (tx) => {
    await tx`lock table products in share mode`;
    requests.push(apply(job));
    await expect.poll(waiting).toBe(1);
    const changing = owner.put('/staff/currency', { currency: 'EUR' }).catch(({ code }) => code);
    requests.push(changing.then((code) => (outcome = code ?? 'changed')));
    await expect.poll(async () => outcome !== '' || (await waiting()) === 2).toBe(true);
  });
  await Promise.all(requests);
  expect(outcome).toBe('currency_in_use');
});

test("an import's pictures are tried at once, and one that cannot be fetched fails nothing", async () => {
  const { sql, origin, load, onSale } = await startOffice();
  await load(`Name,Price,Picture\nPot,20,${origin}/pot.png`);
  await expect.poll(() => sql`select failures from picture_downloads`).toEqual([{ failures: 1 }]);
  expect(await onSale()).toMatchObject([{ title: 'Pot', pictures: [] }]);
});
