import { z } from 'zod';

const locales: Record<string, (() => { localeError: z.core.$ZodErrorMap }) | undefined> = { ...z.locales };

/** What is wrong with a request. The schemas' own hints are English, so other readers get zod's words in their language. */
export function describeIssues(issues: z.core.$ZodIssue[], language = 'en') {
  const [base = 'en'] = language.split('-');
  const wordsFor = base === 'en' ? undefined : locales[base]?.().localeError;
  const lines = issues.slice(0, 5).map((issue) => {
    const { path, message } = issue;
    // A finished issue has lost its input, which the words for most other kinds would name.
    const told = issue.code === 'too_big' || issue.code === 'too_small' ? issue : { code: 'custom' as const };
    const words = wordsFor?.({ ...told, input: undefined }) ?? message;
    return [path.join('.'), typeof words === 'string' ? words : words.message].filter(Boolean).join(': ');
  });
  return lines.join('; ');
}
