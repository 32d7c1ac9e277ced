import { texts } from '@tillroll/locales';
import { createI18n, filledWith } from '@tillroll/shared';
import { z } from 'zod';
import type { Problem } from './product.ts';

const i18n = createI18n(texts);

export const ProblemView = z.object({
  row: z.int(),
  severity: z.enum(['error', 'warning']),
  code: z.string(),
  /** In the reader's language. */
  message: z.string(),
});

/** Problems are kept as codes, and put in words for whoever reads them. */
export function worded(problem: Problem, language: string): z.infer<typeof ProblemView> {
  const { row, severity, code } = problem;
  const t = i18n.getFixedT(language, 'import-problems');
  const filled = filledWith({ row, ...problem.values });
  if (!problem.cell) return { row, severity, code, message: t(`file.${problem.code}`, filled) };
  const { letters, header, value } = problem.cell;
  const cell = letters ? t('place.cell', { address: letters + row, header }) : t('place.noColumn', { header, row });
  const reason = t(`cell.${problem.code}`, filled);
  const message = value
    ? t('place.filled', { cell, value: JSON.stringify(value), reason })
    : t('place.empty', { cell, reason });
  return { row, severity, code, message };
}
