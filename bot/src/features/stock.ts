import { nothingIf, read } from '../chat/api.ts';
import { button, toMenu, toProduct } from '../chat/buttons.ts';
import { can, getProduct } from '../chat/requests.ts';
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
            toProduct(`🚫 ${title}`, id, variants.find(({ soldOut }) => soldOut)?.id),
          ]),
          [(await can(talk, 'catalog')) && button(t('newProduct.button'), 'addProduct')],
          [toMenu(talk)],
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
      // A product that has since been hidden or removed needs no restocking.
      const product = await getProduct(talk, id).catch(nothingIf('not_found'));
      const values = product?.variants.find((other) => other.id === variant)?.values;
      if (!product || !values) return;
      await send(talk, {
        text: t(left > 0 ? 'stock.low' : 'stock.gone', { title: [product.title, ...values].join(' · '), left }),
        buttons: [[toProduct(t('stock.open'), id, variant)]],
      });
    },
  },
} satisfies Feature;
