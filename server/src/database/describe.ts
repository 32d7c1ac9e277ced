import { type Db, sqlOf } from './connect.ts';

type Description = { version: string; megabytes: number; durable: boolean; time: number };

export async function describeDatabase(db: Db) {
  const [description] = await sqlOf(db)<[Description]>`
    select split_part(current_setting('server_version'), ' ', 1) as version,
      (pg_database_size(current_database()) / 1000000)::int as megabytes,
      current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable,
      (extract(epoch from clock_timestamp()) * 1000)::float8 as time`;
  return description;
}
