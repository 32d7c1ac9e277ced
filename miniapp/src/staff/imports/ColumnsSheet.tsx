import { useState } from 'react';
import { Section } from '../../ui/list.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { Import, Summary } from './queries.ts';
import { useImportTexts } from './texts.ts';

type ColumnMap = Import['options']['map'];

const fields = [
  ...(['title', 'price', 'compareAt', 'category', 'description', 'sku', 'stock'] as const),
  ...(['option1', 'option2', 'option3', 'pictures', 'visible', 'currency', 'handle'] as const),
] satisfies (keyof ColumnMap)[];

interface Props {
  columns: Summary['columns'];
  onSave: (map: ColumnMap) => void;
  onClose: () => void;
}

/** The owner says which column of their list holds what. */
export function ColumnsSheet({ columns, onSave, onClose }: Props) {
  const { t } = useImportTexts();
  const [map, setMap] = useState<ColumnMap>(() =>
    Object.fromEntries(fields.map((field) => [field, columns.find((column) => column.field === field)?.letters ?? ''])),
  );
  /** A column holds one thing, so the field that had it gives it up. */
  function assign(field: keyof ColumnMap, letters: string) {
    const others = fields.map((other) => [other, map[other] === letters ? '' : map[other]]);
    setMap({ ...Object.fromEntries(others), [field]: letters });
  }
  const action = {
    text: t('office-imports:readAgain'),
    disabled: !map.title || !map.price,
    onClick: () => onSave(map),
  };

  return (
    <Sheet title={t('office-imports:columns')} onClose={onClose} action={action}>
      <Section label={t('office-imports:columns')} footer={t('office-imports:columnsHint')}>
        {fields.map((field) => (
          <label key={field} className="cell import-column">
            <span>{t(`office-imports:field.${field}`)}</span>
            <select value={map[field]} data-empty={!map[field]} onChange={({ target }) => assign(field, target.value)}>
              <option value="">{t('office-imports:noColumn')}</option>
              {columns.map(({ letters, header }) => (
                <option key={letters} value={letters}>
                  {header ? `${letters} · ${header}` : letters}
                </option>
              ))}
            </select>
          </label>
        ))}
      </Section>
    </Sheet>
  );
}
