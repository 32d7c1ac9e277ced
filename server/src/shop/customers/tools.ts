import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { localTool, reference } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { tell } from '../notices/outbox.ts';
import { refusal } from '../refusal.ts';
import { Language, readSettings } from '../settings/settings.ts';
import { sessionOf } from './flow.ts';
import { getCustomer } from './queries.ts';
import { customers } from './tables.ts';

export const saveCustomer = localTool({
  name: 'customer.save',
  input: z.object({ id: z.string(), telegram: reference, name: reference, language: z.string() }),
  output: nothing,
  async run(customer, { db, now }) {
    await db
      .insert(customers)
      .values({ ...customer, createdAt: now })
      .onConflictDoUpdate({ target: customers.id, set: { name: customer.name } });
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
    signal({ ...sessionOf(customer), name: 'languageChanged' });
    return null;
  },
});

export const syncCustomer = localTool({
  name: 'customer.sync',
  input: z.object({ id: z.string(), change: z.enum(['cart', 'language']) }),
  output: nothing,
  async run({ id, change }, context) {
    const { language, cartMessage } = await getCustomer(context.db, id);
    announce(context, change === 'cart' ? { topic: 'cart', person: id } : { topic: 'me', person: id, language });
    if (change === 'language' || cartMessage !== null) await tell(context, id, { key: change });
    return null;
  },
});
