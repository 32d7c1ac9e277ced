import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { given, givenAll, prepared } from '../../database/prepared.ts';
import { localTool, reference } from '../../runtime/index.ts';
import { emit } from '../events.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import { reveal } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import { Language, readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { indexPersonal } from '../terms.ts';
import { takeKeptBlock } from './blocks.ts';
import { customerSession } from './flow.ts';
import { getCustomer } from './queries.ts';
import { customers } from './tables.ts';

const rename = prepared((db) =>
  db
    .update(customers)
    .set(givenAll('name'))
    .where(eq(customers.id, given('id')))
    .returning({ id: customers.id }),
);
const addCustomer = prepared((db) =>
  db.insert(customers).values(givenAll('id', 'telegram', 'name', 'language', 'blocked', 'createdAt')),
);

export const saveTool = (shop: Shop) =>
  localTool({
    name: 'customer.save',
    input: z.object({ id: z.string(), telegram: reference, name: reference, language: z.string() }),
    output: nothing,
    async run(customer, context) {
      const { db, now } = context;
      const { id, name, telegram } = customer;
      const [open, renamed] = await Promise.all([reveal(context, [name, telegram]), rename(db, { id, name })]);
      await indexPersonal(context, id, { name: open(name) ?? '', details: [open(telegram)] });
      if (renamed.length > 0) return null;
      const blocked = await takeKeptBlock(shop, context, found(open(telegram)));
      await addCustomer(db, { ...customer, blocked, createdAt: now });
      emit(context, 'customer.joined', id, { customer: id });
      return null;
    },
  });

export const setLanguage = localTool({
  name: 'customer.setLanguage',
  input: z.object({ customer: z.string(), language: Language }),
  output: nothing,
  async run({ customer, language }, { db, signal }) {
    if (!(await readSettings(db)).languages.includes(language)) throw refusal('language_not_offered');
    await db.update(customers).set({ language }).where(eq(customers.id, customer));
    signal({ ...customerSession(customer), name: 'languageChanged' });
    return null;
  },
});

export const syncCustomer = localTool({
  name: 'customer.sync',
  input: z.object({ id: z.string(), change: z.enum(['cart', 'language']) }),
  output: nothing,
  async run({ id, change }, context) {
    if (change === 'language')
      announce(context, { topic: 'me', person: id, language: (await getCustomer(context.db, id)).language });
    await tell(context, id, { key: change });
    return null;
  },
});
