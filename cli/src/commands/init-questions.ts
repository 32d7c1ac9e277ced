import { createInterface } from 'node:readline';
import { SetupError } from '@tillroll/server';
import { problemWith } from '../environment.ts';

const questions = [
  { name: 'BOT_TOKEN', kind: 'password', message: 'The bot token (send /newbot to @BotFather)' },
  { name: 'PUBLIC_URL', kind: 'text', message: 'The public https:// address, for the Mini App (Enter to skip)' },
  { name: 'STRIPE_SECRET_KEY', kind: 'password', message: "Stripe's secret key, for cards (Enter to skip)" },
] as const;

export type Answers = Partial<Record<(typeof questions)[number]['name'], string>>;

// Standard output is kept for the result.
const onTerminal = { output: process.stderr };

export async function mayChange(file: string) {
  if (!process.stdin.isTTY) return false;
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ ...onTerminal, message: `${file} exists. Change it?`, initialValue: false })) === true;
}

async function askOnTerminal() {
  const prompts = await import('@clack/prompts');
  const answers: Answers = {};
  for (const { name, kind, message } of questions) {
    const validate = (typed = '') => (typed.trim() || name === 'BOT_TOKEN' ? problemWith(name, typed) : undefined);
    const answer = await prompts[kind]({ ...onTerminal, message, validate });
    if (prompts.isCancel(answer)) throw new SetupError('Nothing was written.');
    answers[name] = answer;
  }
  return answers;
}

/** Piped answers come one to a line, in the order of the questions. */
async function readAnswers(): Promise<Answers> {
  const lines = await Array.fromAsync(createInterface({ input: process.stdin }));
  return Object.fromEntries(questions.map(({ name }, at) => [name, lines[at]]));
}

export const ask = () => (process.stdin.isTTY ? askOnTerminal() : readAnswers());
