import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Sql } from 'postgres';
import type { Fields } from '../json.ts';
import { newsChannel } from './commit.ts';

/** What subscribers hear when news may have been missed, because the database was out of reach. */
const missedNews = { missed: true };

/** Carries what tools publish: straight to this process's subscribers, and through NOTIFY to the others'. */
export function createNews(sql: Sql, log: Logger) {
  const self = randomUUID();
  const subscribers = new Set<(news: Fields) => void>();

  const encode = (news: Fields) => self + JSON.stringify(news);

  function announce(news: Fields) {
    for (const subscriber of subscribers)
      Promise.try(subscriber, news).catch((err) => log.error({ err }, 'A subscriber failed'));
  }

  return {
    announce,
    encode,
    /** For news that belongs to no commit. */
    async publish(news: Fields) {
      announce(news);
      await sql.notify(newsChannel, encode(news));
    },
    subscribe(subscriber: (news: Fields) => void) {
      subscribers.add(subscriber);
      return () => void subscribers.delete(subscriber);
    },
    listen: () =>
      sql.listen(
        newsChannel,
        (text) => text.startsWith(self) || announce(JSON.parse(text.slice(self.length))),
        () => announce(missedNews),
      ),
  };
}
