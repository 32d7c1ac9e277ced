import { randomUUID } from 'node:crypto';
import { inject, onTestFinished, TestRunner } from 'vitest';
import { connect, type Database } from '../../server/src/database/connect.ts';
import { withDatabaseName } from './scratch-cluster.ts';

/**
 * A fresh database, migrated unless it is to be `empty`. Made inside a test, it is dropped when the test ends; otherwise
 * when the run does.
 */
export async function createTestDatabase({ empty = false } = {}): Promise<Database> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const url = withDatabaseName(inject('clusterUrl'), name);
  const database = connect(url);
  const close = async () => {
    await database.close();
    await administer(`drop database if exists ${name} with (force)`);
  };
  if (TestRunner.getCurrentTest()) onTestFinished(close);
  await administer(`create database ${name} template ${empty ? 'template0' : 'migrated'}`);
  return { ...database, close };
}

async function administer(statement: string): Promise<void> {
  const { sql, close } = connect(inject('clusterUrl'), { max: 1 });
  await sql.unsafe(statement).finally(close);
}
