import { Footprints } from 'lucide-react';
import { useRights } from '../../api/session.ts';
import { go } from '../../router.ts';
import { ButtonCell } from '../../ui/list.tsx';
import { useOfficeTexts } from '../texts.ts';

/** Leads those who may look to a session in the inspector. */
export function SessionLink({ id }: { id: string }) {
  const { t } = useOfficeTexts();
  if (!useRights().includes('inspect')) return null;
  return (
    <ButtonCell icon={Footprints} title={t('office-sessions:ofOrder')} onClick={() => go({ page: 'session', id })} />
  );
}
