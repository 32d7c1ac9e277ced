import { InputFile } from 'grammy';
import { generate } from 'lean-qr';
import { toPngBuffer } from 'lean-qr/extras/node_export';
import { type Order, read } from '../chat/api.ts';
import { getOrder } from '../chat/requests.ts';
import { send, sendFile } from '../chat/screen.ts';
import { type Feature, type Talk, toast } from '../chat/talk.ts';
import { bold, code, dotted, lines, paragraphs } from '../chat/text.ts';

async function sendDocuments(talk: Talk, order: Order, only?: string) {
  const { t } = talk;
  const { items } = await read(talk.api.orders[':id'].documents.$get({ param: { id: order.id } }));
  if (items.length === 0) toast(talk, t('order.noDocuments'));
  for (const { kind, number } of items.filter((item) => !only || item.number === only)) {
    const pdf = new InputFile(await talk.download(`/api/orders/${order.id}/documents/${number}`), `${number}.pdf`);
    const caption = dotted(t(`common:document.${kind}`, { number }), t('common:order', { number: order.number }));
    await sendFile(talk, 'document', pdf, caption);
  }
}

async function sendGoods(talk: Talk, { id, number }: Order) {
  const { items } = await read(talk.api.orders[':id'].goods.$get({ param: { id } }));
  if (items.length === 0) return toast(talk, talk.t('order.noGoods'));
  const goods = items.map(({ title, keys, link }) => lines(bold(title), ...keys.map(code), link));
  await send(talk, { text: paragraphs(talk.t('order.yourGoods', { number }), ...goods) });
  for (const { variant, title, fileName } of items) {
    if (!fileName) continue;
    const file = new InputFile(await talk.download(`/api/orders/${id}/goods/${variant}`), fileName);
    await sendFile(talk, 'document', file, title);
  }
}

export async function sendQr(talk: Talk, { transfer, number, total, currency }: Order) {
  if (!transfer?.qr) return;
  const png = toPngBuffer(generate(transfer.qr), { on: [0, 0, 0], off: [255, 255, 255], scale: 12 });
  const caption = talk.t('order.qrCaption', { number, amount: talk.money(total, currency) });
  await sendFile(talk, 'photo', new InputFile(png, 'qr.png'), caption);
}

async function sendSlip(talk: Talk, { id, number }: Order) {
  const pdf = new InputFile(
    await talk.download(`/api/staff/orders/${id}/packing-slip.pdf`),
    `packing-slip-${number}.pdf`,
  );
  await sendFile(talk, 'document', pdf, dotted(talk.t('common:packingSlip'), talk.t('common:order', { number })));
}

const senders = { documents: sendDocuments, goods: sendGoods, qr: sendQr, slip: sendSlip };

/** What an order hands over: once by itself, and again on request. */
export const files = {
  taps: { again: async (talk, id, what) => senders[what](talk, await getOrder(talk, id)) },
  notices: {
    document: async (talk, { order, document }) => sendDocuments(talk, await getOrder(talk, order), document),
    goods: async (talk, { order }) => sendGoods(talk, await getOrder(talk, order)),
  },
} satisfies Feature;
