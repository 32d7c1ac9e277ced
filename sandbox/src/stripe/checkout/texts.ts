const en = {
  sandbox: 'Stripe sandbox. No money moves.',
  title: 'Checkout',
  back: 'Back to the shop',
  total: 'Total',
  card: 'Test card',
  number: 'Card number',
  expiry: 'Expiry',
  code: 'CVC',
  pay: 'Pay',
  otherwise: 'Or see what happens when it goes differently',
  decline: 'Decline the card',
  delay: 'Use a delayed bank debit',
  declined: 'The card was declined. You can try again.',
  notices: {
    paid: ['Payment complete', 'There is nothing more to pay here.'],
    processing: ['Waiting for the bank', 'The debit has been sent. Settle or fail it in the sandbox’s fault panel.'],
    failed: ['The bank refused the debit', 'Go back to the shop to pay another way.'],
    expired: ['This checkout has expired', 'Nothing was charged. Go back to the shop to start again.'],
    missing: ['There is no such checkout', 'Check the link, or start again in the shop.'],
    outage: ['Stripe is down', 'Turn the outage off in the sandbox’s fault panel, then reload this page.'],
  },
};

const ru: typeof en = {
  sandbox: 'Песочница Stripe. Деньги не списываются.',
  title: 'Оплата',
  back: 'Вернуться в магазин',
  total: 'Итого',
  card: 'Тестовая карта',
  number: 'Номер карты',
  expiry: 'Срок действия',
  code: 'CVC',
  pay: 'Оплатить',
  otherwise: 'Или проверьте другой исход',
  decline: 'Отклонить карту',
  delay: 'Списать со счёта с задержкой',
  declined: 'Карта отклонена. Можно попробовать ещё раз.',
  notices: {
    paid: ['Оплата прошла', 'Больше ничего платить не нужно.'],
    processing: ['Ждём ответа банка', 'Запрос отправлен. Подтвердите или отклоните его на панели сбоев песочницы.'],
    failed: ['Банк отклонил списание', 'Вернитесь в магазин и выберите другой способ оплаты.'],
    expired: ['Время на оплату истекло', 'Деньги не списаны. Вернитесь в магазин и начните заново.'],
    missing: ['Страница оплаты не найдена', 'Проверьте ссылку или начните заново в магазине.'],
    outage: ['Stripe недоступен', 'Выключите этот сбой на панели песочницы и обновите страницу.'],
  },
};

export const texts = { en, ru };
export type Language = keyof typeof texts;
export type Notice = keyof typeof en.notices;
