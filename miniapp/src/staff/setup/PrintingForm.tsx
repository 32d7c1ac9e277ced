import { ImagePlus, Trash2 } from 'lucide-react';
import { api, read } from '../../api/client.ts';
import { Picker } from '../../ui/choices.tsx';
import { ButtonCell, Section } from '../../ui/list.tsx';
import { Upload } from '../../ui/Upload.tsx';
import { useOfficeTexts } from '../texts.ts';
import { type FormProps, useSave } from './queries.ts';

const papers = (['A4', 'Letter'] as const).map((value) => ({ value, text: value }));

/** Each change is saved at once. */
export function PrintingForm({ settings }: FormProps) {
  const { t } = useOfficeTexts();
  const save = useSave();
  const { logo, paper } = { ...settings, ...(save.isPending && save.variables) };
  async function upload(body: File) {
    const { id } = await read(api.staff.uploads.picture.$post({}, { init: { body } }));
    save.mutate({ logo: id });
  }
  return (
    <>
      <Section title={t('office-setup:printing.logo')} footer={t('office-setup:printing.logoText')}>
        {logo && (
          <div className="padded">
            <img className="printed-logo" alt={t('office-setup:printing.logo')} src={`/pictures/${logo}/large.jpg`} />
          </div>
        )}
        <Upload
          icon={ImagePlus}
          title={t(logo ? 'office-setup:printing.replace' : 'office-setup:printing.add')}
          accept="image/jpeg,image/png,image/webp,image/svg+xml"
          upload={upload}
        />
        {logo && (
          <ButtonCell tone="danger" icon={Trash2} title={t('app:remove')} onClick={() => save.mutate({ logo: null })} />
        )}
      </Section>
      <Section title={t('office-setup:printing.paper')} footer={t('office-setup:printing.paperText')}>
        <div className="padded">
          <Picker
            label={t('office-setup:printing.paper')}
            look="tabs"
            options={papers}
            value={paper}
            onChange={(chosen) => save.mutate({ paper: chosen })}
          />
        </div>
      </Section>
    </>
  );
}
