import { Problem, read } from '../chat/api.ts';
import { button } from '../chat/buttons.ts';
import { rightsOf } from '../chat/rights.ts';
import { send, show } from '../chat/screen.ts';
import { attempt, type Feature } from '../chat/talk.ts';
import { bold, paragraphs } from '../chat/text.ts';
import { showProduct } from './product.ts';

const mostListed = 40;

export const stock = {
  commands: {
    async products(talk) {
      const { t } = talk;
      const query = { show: 'soldOut', limit: String(mostListed) } as const;
      const marked = (await read(talk.api.staff.products.$get({ query }))).items.filter(({ hidden }) => !hidden);
      await show(talk, {
        text: paragraphs(bold(t('stock.title')), t('stock.hint'), marked.length > 0 && t('stock.marked')),
        buttons: [
          ...marked.map(({ id, title, variants }) => [
            button(`🚫 ${title}`, 'see', id, variants.find(({ soldOut }) => soldOut)?.id ?? 0, '', 0, 0),
          ]),
          [(await rightsOf(talk)).includes('catalog') && button(t('newProduct.button'), 'addProduct')],
          [button(t('menu.button'), 'menu', 0)],
        ],
      });
    },
  },
  taps: {
    async soldOut(talk, id, variant, scope, wanted) {
      const json = { variant: scope === 'one' ? variant : undefined, soldOut: wanted === 'yes' };
      await attempt(talk, talk.api.staff.products[':id']['sold-out'].$put({ param: { id: String(id) }, json }));
      await showProduct(talk, id, variant);
    },
  },
  notices: {
    async low_stock(talk, { product: id, variant, left }) {
      const { t } = talk;
      const product = await read(talk.api.products[':id'].$get({ param: { id: String(id) } })).catch((error) => {
        // A product that has since been hidden or removed needs no restocking.
        if (!(error instanceof Problem && error.code === 'not_found')) throw error;
      });
      const values = product?.variants.find((other) => other.id === variant)?.values;
      if (!product || !values) return;
      await send(talk, {
        text: t(left > 0 ? 'stock.low' : 'stock.gone', { title: [product.title, ...values].join(' · '), left }),
        buttons: [[button(t('stock.open'), 'see', id, variant, '', 0, 0)]],
      });
    },
  },
} satisfies Feature;
