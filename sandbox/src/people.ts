import type { Telegram } from './telegram/index.ts';

export type People = ReturnType<typeof createPeople>;

/** The three people whose phones the page shows. `/?as=` takes these keys. */
export function createPeople({ user }: Telegram) {
  return {
    alice: user({ id: 7_100_000_001, first_name: 'Alice', last_name: 'Hartley', language_code: 'en' }),
    boris: user({ id: 7_100_000_002, first_name: 'Борис', last_name: 'Орлов', language_code: 'ru' }),
    owner: user({ id: 7_100_000_003, first_name: 'Olivia', last_name: 'Marsh', language_code: 'en' }),
  };
}
