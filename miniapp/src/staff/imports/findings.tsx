import { useInfiniteQuery } from '@tanstack/react-query';
import { paged } from '../../api/cache.ts';
import { read } from '../../api/client.ts';
import { Badge, Cell, Section } from '../../ui/list.tsx';
import { NextPage, Waiting } from '../../ui/states.tsx';
import { type Change, importApi } from './queries.ts';
import { useImportTexts } from './texts.ts';

const mostDifferences = 8;

interface Props {
  id: string;
  /** Tells one reading of the file from the next. */
  version: unknown;
  titled: boolean;
}

/** The items of a list that never changes, each with its place as its key. */
const numbered = <Item,>(pages: { items: Item[] }[]) => [...pages.flatMap(({ items }) => items).entries()];

export function Problems({ id, version, titled }: Props) {
  const { t } = useImportTexts();
  const query = useInfiniteQuery({
    queryKey: ['import problems', id, version],
    ...paged((cursor) => read(importApi.problems.$get({ param: { id }, query: { cursor } }))),
  });
  if (!query.data) return <Waiting query={query} />;
  const label = t('office-imports:problems');
  return (
    <>
      <Section label={label} title={titled ? label : undefined}>
        {numbered(query.data.pages).map(([key, { row, severity, message }]) => (
          <Cell
            key={key}
            title={
              <span className="import-finding">
                {t('office-imports:row', { row })}
                <Badge tone={severity === 'error' ? 'danger' : 'warning'}>{t(`office-imports:${severity}`)}</Badge>
              </span>
            }
            subtitle={message}
          />
        ))}
      </Section>
      <NextPage query={query} />
    </>
  );
}

function useWording(currency: string) {
  const { t, money } = useImportTexts();
  return (change: Change) => {
    if (change.kind === 'created') {
      const price = money(change.price, currency);
      const offer = change.variants > 1 ? t('office-imports:variantsFrom', { count: change.variants, price }) : price;
      return change.hidden ? `${offer} · ${t('office-imports:hidden')}` : offer;
    }
    const lines = change.differences.slice(0, mostDifferences).map(({ what, variant, from, to }) => {
      const show = (value: typeof to) =>
        typeof value === 'number' && what !== 'stock' ? money(value, currency) : (value ?? '—');
      const words = t(`office-imports:difference.${what}`, { from: show(from), to: show(to) });
      return variant ? `${variant} · ${words}` : words;
    });
    const rest = change.differences.length - lines.length;
    return [...lines, ...(rest > 0 ? [t('office-imports:more', { rest })] : [])].join('\n');
  };
}

export function Changes({ id, version, titled, currency }: Props & { currency: string }) {
  const { t } = useImportTexts();
  const wordsFor = useWording(currency);
  const query = useInfiniteQuery({
    queryKey: ['import changes', id, version],
    ...paged((cursor) => read(importApi.changes.$get({ param: { id }, query: { cursor } }))),
  });
  if (!query.data) return <Waiting query={query} />;
  const label = t('office-imports:changes');
  return (
    <>
      <Section label={label} title={titled ? label : undefined}>
        {numbered(query.data.pages).map(([key, change]) => (
          <Cell
            key={key}
            title={change.title}
            subtitle={<span className="import-lines">{wordsFor(change)}</span>}
            after={change.kind === 'created' && <Badge tone="success">{t('office-imports:new')}</Badge>}
          />
        ))}
      </Section>
      <NextPage query={query} />
    </>
  );
}
