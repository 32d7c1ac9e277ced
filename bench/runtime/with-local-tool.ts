import { sqlOf } from '../../server/src/database/connect.ts';
import { localTool } from '../../server/src/runtime/index.ts';
import { counted, openWorkload } from './workload.ts';

// Every session takes from the same row, as the buyers of one product do.
const takeStock = localTool({
  name: 'take-stock',
  ...counted,
  async run({ count }, { db }) {
    await sqlOf(db)`update bench_stock set units = units - 1 where id = 1`;
    return count + 1;
  },
});

export default async function open(url: string) {
  const workload = await openWorkload(url, takeStock);
  await workload.database.sql`create table if not exists bench_stock as select 1 as id, 1000000000 as units`;
  return workload;
}
