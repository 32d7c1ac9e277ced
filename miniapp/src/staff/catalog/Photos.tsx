import { ArrowLeftToLine, ImagePlus, X } from 'lucide-react';
import { api, read } from '../../api/client.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Section } from '../../ui/list.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Upload } from '../../ui/Upload.tsx';
import type { Form } from './form.ts';
import { useCatalogTexts } from './texts.ts';

export function PhotoUpload({
  onAdd,
  ...props
}: {
  title: string;
  multiple?: boolean;
  onAdd: (source: string) => void;
}) {
  const upload = async (body: File) =>
    onAdd((await read(api.staff.uploads.picture.$post({}, { init: { body } }))).source);
  return <Upload {...props} icon={ImagePlus} accept="image/jpeg,image/png,image/webp" upload={upload} />;
}

export function Photos({ form: { draft, change, pictureOf } }: { form: Form }) {
  const { t } = useCatalogTexts();
  const without = (source: string) => draft.pictures.filter((other) => other !== source);
  return (
    <Section title={t('photos.title')}>
      {draft.pictures.length > 0 && (
        <div className="padded photos">
          {[...new Set(draft.pictures)].map((source, at) => (
            <div key={source}>
              <Picture id={pictureOf(source)} />
              <IconButton
                icon={X}
                label={t('photos.remove', { number: at + 1 })}
                onClick={() => change({ pictures: without(source) })}
              />
              {at > 0 && (
                <IconButton
                  icon={ArrowLeftToLine}
                  label={t('photos.first', { number: at + 1 })}
                  onClick={() => change({ pictures: [source, ...without(source)] })}
                />
              )}
            </div>
          ))}
        </div>
      )}
      <PhotoUpload
        multiple
        title={t('photos.add')}
        onAdd={(source) => change(({ pictures }) => ({ pictures: [...new Set([...pictures, source])] }))}
      />
    </Section>
  );
}
