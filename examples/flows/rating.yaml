name: rating
description: Asks for a rating an hour after a delivery, and passes it on to managers.

on:
  event: order.completed

states:
  look:
    call: order.read
    args: { order: order }
    save: sale
    next:
      - when: sale.fulfilment == "delivery"
        to: pause
      - to: end

  pause:
    wait: 1h
    next: rate

  rate:
    ask:
      en: "How was order #{sale.number}?"
      ru: "Как вам заказ №{sale.number}?"
    buttons: { 1: 1 ★, 2: 2 ★, 3: 3 ★, 4: 4 ★, 5: 5 ★ }
    save: stars
    within: 3d
    next:
      - when: stars in ["1", "2", "3"]
        to: why
      - to: report
    unanswered: end

  why:
    ask:
      en: We are sorry. What went wrong?
      ru: Нам жаль. Что пошло не так?
    answer: text
    save: complaint
    within: 2h
    next: escalate
    unanswered: report

  escalate:
    say:
      en: "{sale.name} gave order #{sale.number} {stars} ★: {complaint}"
      ru: "{sale.name}, заказ №{sale.number}, {stars} ★: {complaint}"
    to: managers
    next: thank

  report:
    say:
      en: "{sale.name} gave order #{sale.number} {stars} ★"
      ru: "{sale.name}, заказ №{sale.number}, {stars} ★"
    to: managers
    next: thank

  thank:
    say:
      en: Thank you for telling us.
      ru: Спасибо за отзыв.
    next: end
