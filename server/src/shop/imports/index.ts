import { hourMs } from '@tillroll/shared';
import { lt } from 'drizzle-orm';
import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { importFlow, previewMs } from './flow.ts';
import { stageTool } from './stage.ts';
import { imports } from './tables.ts';
import { createThread } from './thread.ts';
import { applyImport, dropImport, openImport, showImport } from './tools.ts';

const forgetOld = async ({ db, now }: Shop) =>
  void (await db.delete(imports).where(lt(imports.touchedAt, now() - previewMs)));

export const importsFeature = (shop: Shop): Feature => ({
  flows: [importFlow],
  tools: [openImport, stageTool(shop, createThread()), showImport, applyImport, dropImport],
  rules: [
    allow('managers-import', ['import:revise', 'import:apply'], has('catalog')),
    allow('managers-cancel-imports', ['session:cancel'], `context.flow == "import" && ${has('catalog')}`),
  ],
  jobs: [{ name: 'old imports', everyMs: hourMs, run: () => forgetOld(shop) }],
});
