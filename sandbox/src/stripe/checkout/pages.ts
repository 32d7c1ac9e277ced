import { html, raw } from 'hono/html';
import { formatAmount } from '../amounts.ts';
import type { Checkout } from '../state.ts';
import { style } from './style.ts';
import { type Language, type Notice, texts } from './texts.ts';

const marks: Partial<Record<Notice, string>> = { paid: '✓', processing: '…' };

function layout(language: Language, content: ReturnType<typeof html>) {
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <link rel="icon" href="data:,">
        <title>${texts[language].title}</title>
        <style>${raw(style)}</style>
      </head>
      <body>
        <header>${texts[language].sandbox}</header>
        <main>${content}</main>
      </body>
    </html>`;
}

export function paymentPage(language: Language, { session, lines }: Checkout, declined: boolean) {
  const t = texts[language];
  const money = (amount: number) => formatAmount(amount, session.currency, language);
  const field = (label: string, value: string) =>
    html`<label><small>${label}</small><input readonly value="${value}"></label>`;
  const due = session.amount_total > 0;

  const rows = lines.map(
    ({ name, description, quantity, amount }) => html`<li>
      <span>
        <bdi>${name}</bdi>
        ${description && html`<small><bdi>${description}</bdi></small>`}
        ${quantity > 1 && html`<small>${quantity} × ${money(amount / quantity)}</small>`}
      </span>
      <b>${money(amount)}</b>
    </li>`,
  );
  const card = html`<fieldset aria-label="${t.card}">
    ${field(t.number, '4242 4242 4242 4242')} ${field(t.expiry, '12 / 34')} ${field(t.code, '123')}
  </fieldset>`;
  const otherOutcomes = html`<small>${t.otherwise}</small>
    <button name="outcome" value="decline">${t.decline}</button>
    <button name="outcome" value="delay">${t.delay}</button>`;

  return layout(
    language,
    html`${session.cancel_url && html`<a href="${session.cancel_url}"><span aria-hidden="true">←</span> ${t.back}</a>`}
      ${declined && html`<p role="alert">${t.declined}</p>`}
      <h1><small>${t.total}</small> ${money(session.amount_total)}</h1>
      <ul>${rows}</ul>
      <form method="post">
        ${due && card}
        <button class="primary" name="outcome" value="pay">${t.pay} ${money(session.amount_total)}</button>
        ${due && otherOutcomes}
      </form>`,
  );
}

export function noticePage(language: Language, notice: Notice, backUrl?: string | null) {
  const t = texts[language];
  const [title, detail] = t.notices[notice];
  return layout(
    language,
    html`<div class="notice">
      <div class="mark ${notice}" aria-hidden="true">${marks[notice] ?? '!'}</div>
      <h1>${title}</h1>
      <p>${detail}</p>
      ${backUrl && html`<a class="button primary" href="${backUrl}">${t.back}</a>`}
    </div>`,
  );
}
