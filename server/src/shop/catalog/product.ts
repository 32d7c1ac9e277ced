import { z } from 'zod';
import { amount, rowId, slug, taxRate, text } from '../fields.ts';
import { limits } from './files/product.ts';
import { EditedTranslations } from './translations.ts';

const units = z.int().min(-limits.stock).max(limits.stock).nullable();
const name = text(limits.name);

export const ExtraGroup = z.object({
  title: name,
  min: z.int().min(0).max(20),
  max: z.int().min(1).max(20),
  choices: z
    .array(z.object({ id: slug, title: name, price: amount }))
    .min(1)
    .max(30),
});
export type ExtraGroup = z.infer<typeof ExtraGroup>;

/** A button in the chat has 64 bytes, and holds one bit for each of its product's extras. */
const mostExtras = 200;

/** What a digital variant costs in Stars, and what the buyer gets. `url` is a vault reference once it is stored. */
const digitalSchema = <Url extends z.ZodType<string>>(url: Url) => {
  const stars = z.int().min(1).max(100_000);
  return z.discriminatedUnion('type', [
    z.object({ stars, type: z.literal('key') }),
    z.object({ stars, type: z.literal('link'), url }),
    z.object({ stars, type: z.literal('file'), file: z.string().regex(/^[0-9a-f]{64}$/), fileName: text(120) }),
  ]);
};
export type Digital = z.infer<ReturnType<typeof digitalSchema<z.ZodString>>>;

/** A product as staff edit it. Pictures are sources: a URL to fetch, or `picture:ID` for a stored one. */
export const editableProduct = <Url extends z.ZodType<string>>(url: Url) =>
  z.object({
    title: name,
    description: z.union([z.literal(''), text(limits.description)]),
    category: name.nullable(),
    hidden: z.boolean(),
    options: z.array(name).max(limits.options),
    pictures: z.array(text(limits.address)).max(limits.pictures),
    /** Null takes the shop's rate. */
    taxRate: taxRate.nullable(),
    extras: z
      .array(ExtraGroup)
      .max(10)
      .refine(
        (groups) => groups.flatMap(({ choices }) => choices).length <= mostExtras,
        `at most ${mostExtras} in all`,
      ),
    /** By language. Left out, they stay as they are. */
    translations: EditedTranslations.optional(),
    variants: z
      .array(
        z.object({
          /** Left out for a new variant. Stored variants that are not listed are taken off sale. */
          id: rowId.optional(),
          values: z.array(name).max(limits.options),
          sku: name.nullable(),
          price: amount,
          compareAt: amount.nullable(),
          /** Units on hand; null is not counted. Left out, it stays as it is, whatever was sold meanwhile. */
          stock: units.optional(),
          /** The count that the editor saw. With it, only the difference is applied, so sales made since still count. */
          stockWas: units.optional(),
          oversell: z.boolean(),
          picture: text(limits.address).nullable(),
          digital: digitalSchema(url).nullable(),
        }),
      )
      .min(1)
      .max(limits.variants),
  });

/** The chosen extras, or nothing if they are unknown, repeated, too few or too many for a group. */
export function pickExtras(groups: ExtraGroup[], ids: string[]) {
  const chosen = groups.map((group) => ({ ...group, choices: group.choices.filter(({ id }) => ids.includes(id)) }));
  const all = chosen.flatMap(({ choices }) => choices);
  const fits = chosen.every(({ min, max, choices }) => choices.length >= min && choices.length <= max);
  return fits && all.length === ids.length ? all : undefined;
}
