import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Tags } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../../api/cache.ts';
import { api } from '../../api/client.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder, Waiting } from '../../ui/states.tsx';
import { CategorySheet } from './CategorySheet.tsx';
import { allCategoriesQuery, type Category } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

export function CategoriesPage() {
  const { t } = useCatalogTexts();
  const query = useQuery(allCategoriesQuery);
  const [editing, setEditing] = useState<Category>();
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
          {items.map(({ name, products, titles }, at) => (
            <div key={name} className="with-controls">
              <ButtonCell
                title={name}
                subtitle={t('categories.products', { products })}
                onClick={() => setEditing({ name, products, titles })}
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
      {editing && (
        <CategorySheet category={editing} names={items.map(({ name }) => name)} onClose={() => setEditing(undefined)} />
      )}
    </Page>
  );
}
