import { z } from 'zod';

export const optionFields = ['option1', 'option2', 'option3'] as const;

/** What a column of an owner's own list can hold. An option takes its name from its column's header. */
export const ListField = z.enum([
  'title',
  'price',
  'compareAt',
  'category',
  'description',
  'sku',
  'stock',
  ...optionFields,
  'pictures',
  'visible',
  'currency',
  'handle',
]);
export type ListField = z.infer<typeof ListField>;

/** The owner's word on columns: for a field, its header or its letters, or nothing to leave the field out. */
export const ColumnMap = z.partialRecord(ListField, z.string().max(255));
export type ColumnMap = z.infer<typeof ColumnMap>;

/** A list's columns, and what each was taken for. */
export const ListColumns = z.array(
  z.object({
    letters: z.string(),
    header: z.string(),
    field: ListField.nullable(),
    /** What it translates, and into which language. */
    translation: z.object({ part: z.string(), language: z.string() }).optional(),
  }),
);
export type ListColumns = z.infer<typeof ListColumns>;
