import { formatPeriod } from '@tillroll/shared';
import type { PrintedReport } from '../../../gateways/pdf/index.ts';
import { readSettings } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';
import { type Brief, wordsIn } from './brief.ts';
import { close } from './close.ts';
import { ledger } from './ledger.ts';
import { sales } from './sales.ts';
import { stock } from './stock.ts';

const kinds = { sales, ledger, close, stock };

type Asked = Omit<Brief, 'settings' | 't' | 'mostProducts'> & Partial<Pick<Brief, 'mostProducts'>>;

/** All that a report says. The back office draws this, and every format is written from it. */
export async function composeContent(shop: Shop, kind: keyof typeof kinds, asked: Asked) {
  const { period, language } = asked;
  const t = wordsIn(shop, language);
  const findings = await kinds[kind](shop, { mostProducts: null, ...asked, t, settings: await readSettings(shop.db) });
  return { title: t(`kind.${kind}`), period: formatPeriod(period, language), comparison: null, ...findings };
}

/** The same under the shop's name. */
export async function composeReport(shop: Shop, kind: keyof typeof kinds, asked: Asked): Promise<PrintedReport> {
  const { name, legalName, address, taxId, logo } = await readSettings(shop.db);
  const details = [legalName, address, taxId && wordsIn(shop, asked.language)('pdf:taxId', { id: taxId })];
  return {
    ...(await composeContent(shop, kind, asked)),
    createdAt: shop.now(),
    shop: { name, details: details.filter((line) => line !== null), logo },
  };
}
