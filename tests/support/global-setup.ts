import type { TestProject } from 'vitest/node';
import { connect } from '../../server/src/database/connect.ts';
import { migrate } from '../../server/src/database/migrate.ts';
import { startScratchCluster, withDatabaseName } from './scratch-cluster.ts';

declare module 'vitest' {
  interface ProvidedContext {
    clusterUrl: string;
  }
}

/** Starts this run's own cluster, with a migrated database named `migrated` for tests to copy. */
export default async function setup(project: TestProject) {
  await using undo = new AsyncDisposableStack();
  // Tests kill the product, never the machine, so nothing needs to reach the disk.
  const cluster = await startScratchCluster({ fsync: false });
  undo.defer(cluster.close);

  const admin = connect(cluster.url, { max: 1 });
  undo.defer(admin.close);
  await admin.sql`create database migrated`;

  const template = connect(withDatabaseName(cluster.url, 'migrated'), { max: 1 });
  await migrate(template.db).finally(template.close);

  project.provide('clusterUrl', cluster.url);
  const running = undo.move();
  return () => running.disposeAsync();
}
