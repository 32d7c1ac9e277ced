import { z } from 'zod';
import { toSchema } from '../../../runtime/index.ts';
import { braces } from '../blanks.ts';
import type { Words } from './format.ts';
import { mapOf, type Scope } from './scope.ts';
import type { Path } from './source.ts';

const mostBlanks = 30;

const whole = toSchema(z.int());
const string = toSchema(z.string());
const printable = toSchema(z.union([z.string(), z.int(), z.boolean()]));

const styled = /^(?<source>.*[^|\s])\s*\|\s*(?<style>money|time)(?:\((?<currency>.+)\))?\s*$/s;

function blankOf(scope: Scope, path: Path, written: string) {
  const { source = written, style, currency } = styled.exec(written)?.groups ?? {};
  if (style) {
    scope.check(path, source, whole);
    if (currency) scope.check(path, currency, string);
    return mapOf({ [style]: source, ...(currency && { currency }) });
  }
  const personal = scope.isPersonal(source);
  scope.check(path, source, personal ? {} : printable);
  return mapOf({ [personal ? 'personal' : 'value']: source });
}

/** Numbers the blanks of one message's texts, and gathers the expressions that fill them. */
export function createTexts(scope: Scope) {
  const blanks = new Map<string, string>();

  const number = (path: Path, text: string) =>
    text.replaceAll(braces, (found, written?: string) => {
      if (found.length === 1) scope.report(path, `"${found}" has no partner; write it twice to show it`);
      if (written === undefined) return found;
      if (!blanks.has(written)) {
        if (blanks.size === mostBlanks) scope.report(path, `a message may have ${mostBlanks} blanks at most`);
        blanks.set(written, blankOf(scope, path, written));
      }
      return `{${[...blanks.keys()].indexOf(written)}}`;
    });

  return {
    words: (path: Path, words: Words) =>
      Object.fromEntries(
        Object.entries(words).map(([language, text]) => [language, number([...path, language], text)]),
      ),
    blanks: () => `dyn([${[...blanks.values()].join(', ')}])`,
  };
}
