name: cart-reminder
description: Reminds a customer of a cart that they have not touched for three hours.

on:
  event: cart.changed

limits:
  runsPerHour: 300 # each change of a cart is a run
  messagesPerDay: 1

states:
  pause:
    wait: 3h
    next: look

  look:
    call: cart.read
    args: { customer: customer }
    save: cart
    next:
      # After a later change, that change's run does the reminding.
      - when: cart.revision == revision && cart.count > 0
        to: who
      - to: end

  who:
    call: customer.read
    args: { customer: customer }
    save: person
    next:
      - when: person.subscribed
        to: remind
      - to: end

  remind:
    say:
      en: "{person.name}, your cart is still waiting: {cart.lines[0].title}{cart.lines.size() > 1 ? ' and more' : ''}."
      ru: "{person.name}, в корзине вас ждёт: {cart.lines[0].title}{cart.lines.size() > 1 ? ' и не только' : ''}."
    button: cart
    next: end
    refused: end # they have had today's reminder
