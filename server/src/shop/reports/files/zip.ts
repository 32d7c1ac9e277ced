import type { Period } from '@tillroll/shared';
import { asc, eq } from 'drizzle-orm';
import { Zip, ZipPassThrough } from 'fflate';
import { drawDocument } from '../../documents/draw.ts';
import { documents } from '../../documents/tables.ts';
import { orders } from '../../orders/tables.ts';
import type { Shop } from '../../shop.ts';
import type { Work } from '../kinds/brief.ts';
import { daysWithDocuments } from '../kinds/entries.ts';

const mostZipped = 5000;

/** Every real receipt and credit note of a period. They are drawn one by one, so a buyer's own never waits long. */
export async function zipDocuments(shop: Shop, period: Period, language: string, work: Work) {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const { days, step } = await daysWithDocuments(shop.db, period, mostZipped, work);
  for (const onDay of days) {
    const issued = await shop.db
      .select({ number: documents.number, snapshot: documents.snapshot, priced: orders.priced })
      .from(documents)
      .innerJoin(orders, eq(orders.id, documents.order))
      .where(onDay)
      .orderBy(asc(documents.number));
    for (const { number, snapshot, priced } of issued) {
      // A PDF is compressed already.
      const file = Object.assign(new ZipPassThrough(`${number}.pdf`), { mtime: snapshot.issuedAt });
      zip.add(file);
      file.push(await drawDocument(shop, snapshot, priced, language), true);
      step();
    }
  }
  zip.end();
  return Buffer.concat(chunks);
}
