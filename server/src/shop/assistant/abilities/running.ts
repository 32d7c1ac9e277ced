import { formatMoney } from '@tillroll/shared';
import { z } from 'zod';
import { setSoldOut } from '../../catalog/sale.ts';
import { rowId } from '../../fields.ts';
import { composeContent } from '../../reports/kinds/index.ts';
import { periodOf, startReport } from '../../reports/reports.ts';
import { Asked, Days } from '../../reports/wanted.ts';
import { pauseShop } from '../../schedule/pause.ts';
import { ability } from './ability.ts';

const markSoldOut = ability({
  name: 'set_sold_out',
  description: 'Marks a product, or one variant of it, sold out or on sale again.',
  input: z.object({ product: rowId, variant: rowId.optional(), soldOut: z.boolean() }),
  right: 'fulfil',
  changes: true,
  run: ({ product, ...change }, { shop, sender, key }) =>
    shop.runtime.call(setSoldOut, { id: product, ...change }, sender, key),
});

const pause = ability({
  name: 'pause_shop',
  description: 'Stops or resumes taking orders.',
  input: pauseShop.input,
  right: 'fulfil',
  changes: true,
  run: (change, { shop, sender, key }) => shop.runtime.call(pauseShop, change, sender, key),
});

const viewSales = ability({
  name: 'view_sales',
  description: 'The main sales figures of some days, both ends included. A missing end is today.',
  input: Days,
  right: 'books',
  async run(days, { shop, person: { language } }) {
    const asked = { period: await periodOf(shop, days), language, mostProducts: 0 };
    const { period, figures } = await composeContent(shop, 'sales', asked);
    return {
      period,
      figures: figures.map((figure) => ({
        label: figure.label,
        value: figure.type === 'money' ? formatMoney(figure.value, figure.currency, language) : figure.value,
      })),
    };
  },
});

export const sendReport = ability({
  name: 'send_report',
  description: "Sends a report to the person's chat as a file. Both days are included, and `close` is the day close.",
  input: Asked,
  right: 'orders',
  changes: true,
  run: (asked, { shop, person, sender, key }) =>
    startReport(shop, asked, { id: key, language: person.language, toChat: true }, sender),
});

export const running = [markSoldOut, pause, viewSales, sendReport];
