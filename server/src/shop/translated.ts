import { z } from 'zod';

/** Something sold, with its words in each language that the owner has given them in. */
export const Translatable = z.object({
  title: z.string(),
  translations: z.record(z.string(), z.object({ title: z.string(), detail: z.string().nullable() })).optional(),
});
export type Translatable = z.infer<typeof Translatable>;

/** As a reader sees it: in their language if it has that, and otherwise as the shop wrote it. */
export const inLanguage = <Item extends Translatable>({ translations, ...item }: Item, language: string) => ({
  ...item,
  ...translations?.[language],
});
