import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Routes } from '../../router.ts';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { ProductForm } from './ProductForm.tsx';
import { editorQuery } from './queries.ts';
import { useCatalogTexts } from './texts.ts';

export function EditProductPage(route: Routes['editProduct']) {
  const { t } = useCatalogTexts();
  const [id, setId] = useState(route.id);
  return (
    <Page title={t(id ? 'form.edit' : 'form.new')}>{id ? <Stored id={id} /> : <ProductForm onReopen={setId} />}</Page>
  );
}

function Stored({ id }: { id: number }) {
  const query = useQuery(editorQuery(id));
  const [openings, setOpenings] = useState(0);
  if (!query.data) return <Waiting query={query} />;
  const reopen = () => query.refetch().then(() => setOpenings(openings + 1));
  return <ProductForm key={openings} stored={{ id, ...query.data }} onReopen={reopen} />;
}
