import { useQuery } from '@tanstack/react-query';
import { FileDown, FileSpreadsheet, FileUp } from 'lucide-react';
import { useState } from 'react';
import { api, read } from '../../api/client.ts';
import { useDownload } from '../../api/files.ts';
import { go } from '../../router.ts';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Page } from '../../ui/Page.tsx';
import { Waiting } from '../../ui/states.tsx';
import { Upload } from '../../ui/Upload.tsx';
import { importsQuery, rememberImport } from './queries.ts';
import { useImportTexts } from './texts.ts';

function Import({ maxBytes, maxRows }: { maxBytes: number; maxRows: number }) {
  const { t } = useImportTexts();
  const [tooLarge, setTooLarge] = useState(false);
  const limits = { megabytes: maxBytes / 2 ** 20, count: maxRows };

  async function upload(body: File) {
    setTooLarge(body.size > maxBytes);
    if (body.size > maxBytes) return;
    const job = await read(api.staff.uploads.catalog.$post({ query: { name: body.name } }, { init: { body } }));
    rememberImport(job);
    go({ page: 'import', id: job.id });
  }

  return (
    <Section title={t('office-imports:import')} footer={t('office-imports:importHint', limits)}>
      <Upload
        icon={FileUp}
        title={t('office-imports:choose')}
        error={tooLarge ? t('office-imports:tooLarge', limits) : undefined}
        upload={upload}
      />
    </Section>
  );
}

function Export() {
  const { t } = useImportTexts();
  const download = useDownload();
  return (
    <Section title={t('office-imports:export')} footer={t('office-imports:exportHint')}>
      <ButtonCell
        tone="accent"
        icon={FileDown}
        title={t('office-imports:download')}
        onClick={() => download('/api/staff/catalog.csv', 'catalog.csv')}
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
      {data ? <Import maxBytes={data.maxBytes} maxRows={data.maxRows} /> : <Waiting query={query} />}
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
