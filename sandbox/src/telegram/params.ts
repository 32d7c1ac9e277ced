import type { ApiMethods } from 'grammy/types';
import { z } from 'zod';
import { isLoopback } from '../loopback.ts';
import { badRequest } from './errors.ts';

export interface Call {
  params: Record<string, unknown>;
  /** Aborts when the bot hangs up. */
  signal: AbortSignal;
}

/** Bot API methods, each held to the result that grammY expects of it. */
export type Methods = {
  [M in keyof ApiMethods]?: (call: Call) => ReturnType<ApiMethods[M]> | Promise<ReturnType<ApiMethods[M]>>;
};

/** A schema's own error message is Telegram's description; other failures name the field. */
export function parse<Shape extends z.ZodRawShape>({ params }: Call, shape: Shape) {
  const result = z
    .object(shape)
    .safeParse(params, { error: (issue) => `invalid "${issue.path?.join('.')}" specified` });
  if (!result.success) throw badRequest(result.error.issues[0]?.message ?? 'invalid parameters');
  return result.data;
}

/** Forms carry numbers, booleans and objects as JSON text. */
export function json<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  }, schema);
}

export const integer = json(z.int());

export const flag = json(z.boolean()).optional();

export const chatId = json(z.int({ error: ({ input }) => (input ? 'chat not found' : 'chat_id is empty') }));

export const lengthOf = (text: string) => [...text].length;

export const characters = (min: number, max: number, error: string) =>
  z.string(error).refine((text) => lengthOf(text.trim()) >= min && lengthOf(text) <= max, error);

export const bytes = (max: number, error: string) =>
  z.string(error).refine((text) => text !== '' && Buffer.byteLength(text) <= max, error);

export const isSecure = (url: string) => URL.parse(url)?.protocol === 'https:' || isLoopback(url);

export const webApp = z.object({
  url: z.string().refine(isSecure, {
    error: ({ input }) => `Web App URL '${input}' is invalid: Only HTTPS links are allowed`,
  }),
});
