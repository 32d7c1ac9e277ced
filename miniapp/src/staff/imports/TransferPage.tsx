import { useMutation, useQuery } from '@tanstack/react-query';
import { FileDown, FileSpreadsheet, FileUp, LoaderCircle } from 'lucide-react';
import { useRef } from 'react';
import { api, read } from '../../api/client.ts';
import { go } from '../../router.ts';
import { saveFile } from '../../telegram.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { toast } from '../../ui/Toast.tsx';
import { importsQuery, useImportStep } from './queries.ts';
import { useImportTexts } from './texts.ts';

function Upload({ maxBytes, maxRows }: { maxBytes: number; maxRows: number }) {
  const { t } = useImportTexts();
  const input = useRef<HTMLInputElement>(null);
  const upload = useImportStep((file: File) =>
    read(api.staff.uploads.catalog.$post({ query: { name: file.name } }, { init: { body: file } })),
  );
  const limits = { megabytes: maxBytes / 2 ** 20, count: maxRows };

  function send(file: File | undefined) {
    if (!file) return;
    if (file.size > maxBytes) toast(t('office-imports:tooLarge', limits), 'error');
    else upload.mutate(file, { onSuccess: ({ id }) => go({ page: 'import', id }) });
  }

  return (
    <Section title={t('office-imports:import')} footer={t('office-imports:importHint', limits)}>
      <ButtonCell
        tone="accent"
        icon={upload.isPending ? undefined : FileUp}
        before={<LoaderCircle className="cell-icon spinning" size={22} />}
        title={upload.isPending ? t('office-imports:uploading') : t('office-imports:choose')}
        disabled={upload.isPending}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          send(target.files?.[0]);
          // Or the same file, once corrected, could not be chosen again.
          target.value = '';
        }}
      />
    </Section>
  );
}

function Export() {
  const { t } = useImportTexts();
  const download = useMutation({
    async mutationFn() {
      const { url } = await read(api.links.$post({ json: { path: '/api/staff/catalog.csv' } }));
      void saveFile(new URL(url, location.href).href, 'catalog.csv');
    },
  });
  return (
    <Section title={t('office-imports:export')} footer={t('office-imports:exportHint')}>
      <ButtonCell
        tone="accent"
        icon={FileDown}
        title={t('office-imports:download')}
        onClick={() => download.mutate()}
      />
    </Section>
  );
}

export function TransferPage() {
  const { t } = useImportTexts();
  const query = useQuery(importsQuery);
  const { data } = query;
  return (
    <Page title={t('office-imports:title')}>
      {data ? <Upload maxBytes={data.maxBytes} maxRows={data.maxRows} /> : <Waiting query={query} />}
      {data && data.items.length > 0 && (
        <Section title={t('office-imports:unfinished')}>
          {data.items.map(({ id, name }) => (
            <ButtonCell key={id} icon={FileSpreadsheet} title={name} onClick={() => go({ page: 'import', id })} />
          ))}
        </Section>
      )}
      {data && <Export />}
    </Page>
  );
}
