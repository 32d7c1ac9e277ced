import type { z } from 'zod';
import type { Line, Prompt } from '../../../gateways/model/index.ts';
import { replaceMarked, toSchema } from '../../../runtime/index.ts';
import { refusal } from '../../refusal.ts';
import { readSettings, slowestModelSeconds } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';
import { spendRequest } from './caps.ts';
import { knownIn } from './known.ts';
import { createPlaceholders, mapTexts, textsIn, unmark } from './placeholders.ts';

const maxOutputTokens = 2000;

/** What every tool that asks the model has in common. It outlasts the longest wait that the shop can set. */
export const modelTool = {
  origin: 'model',
  readOnly: true,
  timeoutMs: (slowestModelSeconds + 15) * 1000,
} as const;

interface Asking extends Omit<Prompt, 'tools'> {
  /** Follows the instructions. Unlike them, it may hold personal data. */
  context: unknown;
  tools: { name: string; description: string; input: z.ZodType; changes?: true }[];
  /** Whose cap pays, and whose data is hidden. With `others`, other people's is too. */
  person: string | undefined;
  others: boolean;
  tokensLeft: number;
}

/** For an endpoint that reports no usage, and to refuse a request before it is paid for. */
const tokensIn = (value: unknown) => Math.ceil(JSON.stringify(value).length / 4);

/**
 * The only way to the model. Personal data goes out as placeholders, and is put back in the reply. It returns words or
 * a call that fits its tool's input; anything else is a refusal. `said` is the reply as a later request must be given it.
 */
export async function askModel(shop: Shop, { person, others, tokensLeft, context, tools, ...asking }: Asking) {
  const { model, log } = shop;
  if (!model) throw refusal('model_unavailable');
  const texts = textsIn([asking.lines, context]);
  const [settings, isKnown] = await Promise.all([readSettings(shop.db), knownIn(shop, texts, person, others)]);
  const { hide, restore } = createPlaceholders(isKnown);
  const hideIn = <Value>(value: Value, typed = false) => mapTexts(value, (text) => hide(text, typed));
  const project = (line: Line): Line =>
    'tool' in line ? { ...line, args: hideIn(line.args, true), result: hideIn(line.result) } : hideIn(line, true);
  const prompt = {
    ...asking,
    lines: asking.lines.map(project),
    instructions: `${asking.instructions}\n${JSON.stringify(hideIn(context))}`,
    tools: tools.map(({ name, description, input }) => ({
      name,
      description,
      schema: input.toJSONSchema({ io: 'input' }),
    })),
  };
  if (tokensIn(prompt) > tokensLeft) throw refusal('model_budget');
  await spendRequest(shop, person, settings);

  const reply = await model.ask(prompt, { maxOutputTokens, timeout: settings.modelSeconds * 1000 }).catch((error) => {
    log.warn({ kind: error.name, status: error.statusCode }, 'The language model did not answer');
    throw refusal('model_unavailable');
  });
  const tokens = Math.max(reply.tokens, tokensIn([prompt, reply]));
  if (tokens > tokensLeft) throw refusal('model_budget');
  const written = mapTexts({ text: reply.text, args: reply.call?.args ?? null }, (text) =>
    text.toWellFormed().replaceAll('\0', ''),
  );
  const said = mapTexts(written, restore);
  const restored = <Value>(value: Value) => mapTexts(value, (text) => unmark(restore(text)));
  const text = restored(written.text).trim();
  if (reply.broken || (!reply.call && (asking.mustCall || !text))) throw refusal('model_miss');
  if (!reply.call) return { text, call: null, said, tokens };
  const tool = tools.find(({ name }) => name === reply.call?.tool);
  if (!tool) throw refusal('model_miss');
  // A change's other arguments go into the journal as they are, where no erasure could reach a name.
  const args = tool.changes
    ? replaceMarked(toSchema(tool.input), written.args, 'personal', restored)
    : restored(written.args);
  const fitted = tool.input.safeParse(args);
  if (!fitted.success) throw refusal('model_miss');
  return { text, call: { tool: tool.name, args: fitted.data }, said, tokens };
}
