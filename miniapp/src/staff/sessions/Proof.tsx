import { useMutation } from '@tanstack/react-query';
import { FileDown, ShieldCheck } from 'lucide-react';
import { refresh } from '../../api/cache.ts';
import { read } from '../../api/client.ts';
import { download } from '../../api/files.ts';
import { useRights } from '../../api/session.ts';
import { Button } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { Notice } from '../../ui/states.tsx';
import { useOfficeTexts } from '../texts.ts';
import { sessionApi } from './queries.ts';

/** Checks a session against the seals, or saves it as a file that anybody can check. */
export function Proof({ id }: { id: string }) {
  const { t } = useOfficeTexts();
  const param = { id };
  const verify = useMutation({
    mutationFn: () => read(sessionApi.verify.$get({ param })),
    // The steps on show must be those that were judged.
    onSuccess: () => refresh('sessions', id),
  });
  const save = useMutation({
    async mutationFn() {
      await sessionApi.export.$post({ param });
      await download({ path: `/api/sessions/${id}/export`, name: `${id.replaceAll(':', '-')}.json` });
    },
  });
  const audit = verify.data;
  const problem = audit?.problems[0];
  if (!useRights().includes('own')) return null;
  return (
    <>
      <div className="buttons proof">
        <Button quiet disabled={verify.isPending} onClick={() => verify.mutate()}>
          <ShieldCheck size={18} />
          {t('office-sessions:proof.verify')}
        </Button>
        <Button quiet disabled={save.isPending} onClick={() => save.mutate()}>
          <FileDown size={18} />
          {t('office-sessions:proof.export')}
        </Button>
      </div>
      {audit && !problem && (
        <p className="notice" data-tone="success" role="status">
          <ShieldCheck size={20} />
          {t('office-sessions:proof.intact', { sealed: audit.sealed, entries: audit.entries })}
        </p>
      )}
      {problem && (
        <Notice tone="danger">
          <span>
            {problem.entry
              ? t('office-sessions:proof.entry', { step: problem.entry })
              : t('office-sessions:proof.seal')}{' '}
            <Code>{problem.reason}</Code>
          </span>
        </Notice>
      )}
    </>
  );
}
