import { useInfiniteQuery } from '@tanstack/react-query';
import { FileDown, SearchX } from 'lucide-react';
import { useState } from 'react';
import { itemsOf } from '../../api/cache.ts';
import { useDownload } from '../../api/files.ts';
import { useRights } from '../../api/session.ts';
import { go } from '../../router.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Picker } from '../../ui/choices.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { Badge, ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { useSearch } from '../../ui/settled.ts';
import { NextPage, Placeholder, Waiting } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { Avatar } from './Avatar.tsx';
import { type Customer, customersQuery } from './queries.ts';

const views = ['all', 'blocked'] as const;

export function CustomersPage() {
  const { t } = useOfficeTexts();
  const { typed, setTyped, q } = useSearch();
  const [show, setShow] = useState<(typeof views)[number]>('all');
  const query = useInfiniteQuery(customersQuery({ q, show }));
  const customers = itemsOf(query);
  const download = useDownload();
  const actions = useRights().includes('own') && (
    <IconButton
      icon={FileDown}
      label={t('office-people:customers.export')}
      onClick={() => download('/api/staff/customers.csv', 'customers.csv')}
    />
  );
  return (
    <Page title={t('office-people:customers.title')} actions={actions}>
      <SearchField label={t('office-people:customers.search')} value={typed} onChange={setTyped} />
      <Picker
        look="tabs"
        label={t('office-people:customers.title')}
        options={views.map((value) => ({ value, text: t(`office-people:customers.show.${value}`) }))}
        value={show}
        onChange={setShow}
      />
      {!customers && <Waiting query={query} />}
      {customers?.length === 0 && !query.hasNextPage && (
        <Placeholder icon={SearchX} title={t('office-people:customers.none')} />
      )}
      {customers && customers.length > 0 && (
        <Section>
          {customers.map((customer) => (
            <CustomerCell key={customer.id} customer={customer} />
          ))}
        </Section>
      )}
      <NextPage query={query} />
    </Page>
  );
}

function CustomerCell({ customer }: { customer: Customer }) {
  const { t, time } = useOfficeTexts();
  const { id, name, role, blocked, createdAt } = customer;
  return (
    <ButtonCell
      before={<Avatar {...customer} />}
      title={<bdi>{name}</bdi>}
      subtitle={
        role === 'customer'
          ? `${t('office-people:customer.since')}: ${time(createdAt)}`
          : t(`office-people:roles.${role}`)
      }
      after={blocked && <Badge tone="danger">{t('office-people:customer.blocked')}</Badge>}
      onClick={() => go({ page: 'customer', id })}
    />
  );
}
