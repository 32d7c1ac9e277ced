name: quote
description: A customer describes a custom order, a manager names the price, and the customer pays it.

on:
  command: quote
  label:
    en: Ask for a price on a custom order
    ru: Узнать цену особого заказа

limits:
  runsPerHour: 3

states:
  describe:
    ask:
      en: What would you like, and for when?
      ru: Что бы вы хотели и к какому сроку?
    answer: text
    save: wish
    within: 1h
    next: who
    unanswered: end

  who:
    call: customer.read
    args: { customer: customer }
    save: person
    next: acknowledge

  acknowledge:
    say:
      en: Thank you. We will send you a price here.
      ru: Спасибо. Мы пришлём цену сюда.
    next: review

  review:
    ask:
      en: "{person.name} asks for a quote:\n\n{wish}"
      ru: "{person.name} просит назвать цену:\n\n{wish}"
    to: managers
    buttons:
      accept: { en: Name a price, ru: Назвать цену }
      decline: { en: Decline, ru: Отказать }
    save: verdict
    within: 2d
    next:
      - when: verdict == "accept"
        to: pricing
      - to: decline
    unanswered: decline

  pricing:
    ask:
      en: "What is the price for {person.name}?"
      ru: "Какую цену назвать? Покупатель: {person.name}"
    to: managers
    answer: amount
    min: 1
    save: price
    within: 1d
    next: offer
    unanswered: decline

  # The customer gets a button for each way to pay. A tap makes an ordinary order, with a receipt.
  offer:
    call: order.offer
    args:
      customer: customer
      title: "person.language == 'ru' ? 'Особый заказ' : 'Custom order'"
      amount: price
      note: wish
      days: 7
    save: offered
    next: confirm

  confirm:
    say:
      en: "{person.name} has been offered it for {offered.total | money}."
      ru: "Предложение на {offered.total | money} отправлено. Покупатель: {person.name}"
    to: managers
    next: end

  decline:
    say:
      en: We are sorry, but we cannot take this order.
      ru: К сожалению, мы не сможем взять этот заказ.
    next: end
