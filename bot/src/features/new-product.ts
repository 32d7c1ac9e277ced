import { parseAmount, toDecimal } from '@tillroll/shared';
import { nothingIf, read } from '../chat/api.ts';
import { button } from '../chat/buttons.ts';
import { ask, dropQuestion, openQuestion } from '../chat/question.ts';
import { can, getShop } from '../chat/requests.ts';
import { send } from '../chat/screen.ts';
import { type Feature, type Talk, toast } from '../chat/talk.ts';
import { code, paragraphs } from '../chat/text.ts';
import { downloadFile } from '../telegram/download.ts';
import { showProduct } from './product.ts';

const currencyOf = async (talk: Talk) => (await getShop(talk)).currency;

/** Says what to send, with an example. The question stays open. */
async function prompt(talk: Talk, key: 'ask' | 'gotPhoto' | 'noPrice' | 'unfit' | 'noPhoto') {
  const { t } = talk;
  const currency = await currencyOf(talk);
  if (!currency) return send(talk, { text: t('errors:currency_not_set') });
  const example = t('newProduct.example', { price: toDecimal(350, currency) });
  return send(talk, {
    text: paragraphs(t(`newProduct.${key}`, { currency }), code(example)),
    buttons: [[button(t('newProduct.cancel'), 'menu', 0)]],
  });
}

/** The lines are the name, the price, the category and then the description. */
async function add(talk: Talk, typed: string, picture?: string) {
  const { t } = talk;
  const [title = '', amount = '', category, ...rest] = typed.split('\n').map((line) => line.trim());
  const currency = await currencyOf(talk);
  const price = currency ? parseAmount(amount.replace(/\p{Sc}/u, ''), currency) : undefined;
  if (price === undefined) return prompt(talk, 'noPrice');
  const json = {
    ...{ title, category: category || null, description: rest.join('\n').trim() },
    ...{ hidden: false, options: [], pictures: picture ? [`picture:${picture}`] : [], taxRate: null, extras: [] },
    variants: [{ values: [], sku: null, price, compareAt: null, oversell: false, picture: null, digital: null }],
  };
  const header = { 'idempotency-key': talk.cause };
  const added = await read(talk.api.staff.products.$post({ header, json })).catch(nothingIf('invalid_request'));
  if (!added) return prompt(talk, 'unfit');
  await showProduct(talk, added.id);
  await send(talk, {
    text: t('newProduct.added', { title }),
    buttons: [[button(t('newProduct.another'), 'addProduct')]],
  });
  // Closed last, so that an update which is applied again is still read as the answer.
  return dropQuestion(talk);
}

/** Takes a photo as the new product's, if one is being asked for, and says whether it did. */
export async function takePhoto(talk: Talk, file: string, caption?: string) {
  const [topic] = (await openQuestion(talk)) ?? [];
  if (topic !== 'product') return false;
  const body = await downloadFile(talk.telegram, file);
  const picture = body && (await read(talk.api.staff.uploads.picture.$post({}, { init: { body } }))).id;
  // The question keeps the photo, so a caption with a mistake can be put right without it.
  if (picture) await ask(talk, 'product', picture);
  await (picture && caption ? add(talk, caption, picture) : prompt(talk, picture ? 'gotPhoto' : 'noPhoto'));
  return true;
}

export const newProduct = {
  answers: { product: add },
  taps: {
    async addProduct(talk) {
      if (!(await can(talk, 'catalog'))) return toast(talk, talk.t('errors:denied'), true);
      if (await currencyOf(talk)) await ask(talk, 'product');
      return prompt(talk, 'ask');
    },
  },
} satisfies Feature;
