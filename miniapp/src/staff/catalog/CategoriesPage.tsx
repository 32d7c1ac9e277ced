import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Tags } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api, describe } from '../../api/client.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/fields.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { allCategoriesQuery } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

export function CategoriesPage() {
  const { t } = useCatalogTexts();
  const query = useQuery(allCategoriesQuery);
  const [renaming, setRenaming] = useState<string>();
  const order = useMutation({
    scope: { id: 'categoryOrder' },
    mutationFn: (items: NonNullable<typeof query.data>) =>
      api.staff.categories.order.$put({ json: { names: items.map(({ name }) => name) } }),
    onSuccess: () => refresh('catalog'),
  });
  const items = (order.isPending ? order.variables : query.data) ?? [];
  const move = (from: number, to: number) =>
    order.mutate(items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)));
  return (
    <Page title={t('categories.title')}>
      {!query.data && <Waiting query={query} />}
      {query.data?.length === 0 && <Placeholder icon={Tags} title={t('categories.none')} text={t('categories.help')} />}
      {items.length > 0 && (
        <Section footer={t('categories.help')}>
          {items.map(({ name, products }, at) => (
            <div key={name} className="with-controls">
              <ButtonCell
                title={name}
                subtitle={t('categories.products', { products })}
                onClick={() => setRenaming(name)}
              />
              <IconButton
                icon={ArrowUp}
                label={t('categories.up', { name })}
                disabled={at === 0}
                onClick={() => move(at, at - 1)}
              />
              <IconButton
                icon={ArrowDown}
                label={t('categories.down', { name })}
                disabled={at === items.length - 1}
                onClick={() => move(at, at + 1)}
              />
            </div>
          ))}
        </Section>
      )}
      {renaming && (
        <RenameSheet from={renaming} names={items.map(({ name }) => name)} onClose={() => setRenaming(undefined)} />
      )}
    </Page>
  );
}

function RenameSheet({ from, names, onClose }: { from: string; names: string[]; onClose: () => void }) {
  const { t } = useCatalogTexts();
  const [typed, setTyped] = useState(from);
  const to = typed.trim();
  const rename = useMutation({
    meta: { inlineError: true },
    mutationFn: () => api.staff.categories.rename.$post({ json: { from, to } }),
    onSuccess: () => refresh('catalog').then(onClose),
  });
  const joins = to !== from && names.includes(to) && !rename.isPending;
  return (
    <Sheet
      title={t('categories.rename')}
      onClose={onClose}
      action={{
        text: t(joins ? 'categories.join' : 'save'),
        disabled: !to || to === from,
        busy: rename.isPending,
        onClick: rename.mutate,
      }}
      error={rename.error && describe(rename.error)}
    >
      <Section footer={joins && t('categories.joinHelp')}>
        <Field first label={t('name')} maxLength={255} value={typed} onChange={setTyped} />
      </Section>
    </Sheet>
  );
}
