import type { JSONSchema7, ModelMessage } from 'ai';

export interface ModelEnvironment {
  baseUrl: string;
  apiKey: string | undefined;
  name: string;
}

interface Call {
  tool: string;
  args: unknown;
}

/** A line of a conversation. A tool's result goes with its call, so neither can be sent without the other. */
export type Line = { person: string } | { model: string } | (Call & { result: unknown });

export interface Prompt {
  instructions: string;
  lines: Line[];
  tools: { name: string; description: string; schema: object }[];
  /** The reply must be a call. */
  mustCall?: true;
}

export interface Reply {
  text: string;
  call: Call | null;
  /** It was cut short, or its call is not JSON or names no tool that was offered. */
  broken: boolean;
  /** In and out, as the endpoint reports them. */
  tokens: number;
}

export type Model = ReturnType<typeof createModel>;

function messagesOf(line: Line, index: number): ModelMessage[] {
  if ('person' in line) return [{ role: 'user', content: line.person }];
  if ('model' in line) return [{ role: 'assistant', content: line.model }];
  // Mistral takes only ids of nine letters and digits.
  const call = { toolCallId: `call${String(index).padStart(5, '0')}`, toolName: line.tool };
  const output = { type: 'text', value: JSON.stringify(line.result) } as const;
  return [
    { role: 'assistant', content: [{ type: 'tool-call', ...call, input: line.args }] },
    { role: 'tool', content: [{ type: 'tool-result', ...call, output }] },
  ];
}

/** Any OpenAI-compatible endpoint. One `ask` is one request: no tool is run here, and nothing is tried again. */
export const createModel = ({ baseUrl, apiKey, name }: ModelEnvironment) => ({
  name,
  /** Its errors can quote the request or the reply, so they must not be logged. */
  async ask(prompt: Prompt, limits: { maxOutputTokens: number; timeout: number }): Promise<Reply> {
    // Loaded on first use, so that a shop with no model never pays for it.
    const [{ generateText, jsonSchema, ToolChoiceViolationError }, { createOpenAICompatible }] = await Promise.all([
      import('ai'),
      import('@ai-sdk/openai-compatible'),
    ]);
    // The SDK's type is draft 7, and zod writes a later draft, which endpoints read alike.
    const tools = prompt.tools.map(({ name, description, schema }) => [
      name,
      { description, inputSchema: jsonSchema(schema as JSONSchema7) },
    ]);
    try {
      const { text, toolCalls, finishReason, usage } = await generateText({
        ...limits,
        model: createOpenAICompatible({ name: 'endpoint', baseURL: baseUrl, apiKey })(name),
        instructions: prompt.instructions,
        messages: prompt.lines.flatMap(messagesOf),
        tools: Object.fromEntries(tools),
        toolChoice: prompt.mustCall && 'required',
        maxRetries: 0,
      });
      // Of several calls only the first is taken. The model asks again for those that it still wants.
      const [call] = toolCalls;
      return {
        text,
        call: call ? { tool: call.toolName, args: call.input } : null,
        broken: call?.invalid === true || finishReason === 'length',
        tokens: usage.totalTokens ?? 0,
      };
    } catch (error) {
      if (!ToolChoiceViolationError.isInstance(error)) throw error;
      return { text: '', call: null, broken: true, tokens: 0 };
    }
  },
});
