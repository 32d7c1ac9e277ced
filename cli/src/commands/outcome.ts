/** What a command has to say: `json` with `--json`, and otherwise `text`. */
export interface Outcome {
  json: unknown;
  text: string;
  failed?: boolean;
}

export const count = (number: number, one: string, many = `${one}s`) =>
  `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
