import { pluralForm } from '@tillroll/shared';
import { type Expression, parseSync, Visitor } from 'oxc-parser';

/** Source text by its path in the workspace. */
type Sources = Record<string, string>;

/** The files whose keys each package may name without their namespace. */
const bareNamespaces: Record<string, RegExp> = {
  bot: /^bot$/,
  miniapp: /^(common|office-.*)$/,
  server: /^(?!app$|bot$|office-)/,
};

/** The keys that an argument can be, each as the fixed pieces between its variable parts. */
function shapesOf(node: Expression): string[][] {
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(shapesOf);
  if (node.type === 'TemplateLiteral') return [node.quasis.map(({ value }) => value.raw)];
  return node.type === 'Literal' && typeof node.value === 'string' ? [[node.value]] : [];
}

const patternOf = (pieces: string[]) =>
  new RegExp(`^${pieces.map((piece) => piece.replaceAll(/\W/g, '\\$&')).join('([^:]+?)')}$`);

/** What the sources ask `t` for, and every word that they could fill a key's variable part with. */
function readUses(sources: Sources) {
  const words = new Set<string>();
  const templates: RegExp[] = [];
  const asked: { pattern: RegExp; bare?: RegExp }[] = [];
  // A name stands in a key as it is, with `_` for its signs, or without its prefix.
  const spell = (text: string) =>
    words
      .add(text)
      .add(text.replaceAll(/\W/g, '_'))
      .add(text.split(':').at(-1) ?? '');
  for (const [file, source] of Object.entries(sources)) {
    const bare = bareNamespaces[file.split('/')[0] ?? ''];
    new Visitor({
      Literal({ value }) {
        spell(String(value));
        // A dotted key may reach `t` through a variable.
        if (typeof value === 'string' && /^[\w:-]+(\.\w+)+$/.test(value))
          asked.push({ pattern: patternOf([value]), bare });
      },
      Property: ({ key }) => void (key.type === 'Identifier' && words.add(key.name)),
      TemplateLiteral({ quasis }) {
        words.add(quasis[0]?.value.raw.split(':')[0] ?? '');
        // A name that is built from a fixed start, such as `too_${size}` or `refunds-by-${role}`.
        if (/^\w[\w-]*[_-]$/.test(quasis[0]?.value.raw ?? ''))
          templates.push(patternOf(quasis.map(({ value }) => value.raw)));
      },
      CallExpression({ callee, arguments: [first, second] }) {
        // A look-up by namespace and key, for names that come from data.
        if (first?.type === 'Literal' && second?.type === 'TemplateLiteral')
          asked.push(
            ...shapesOf(second).map(([head, ...rest]) => ({ pattern: patternOf([`${first.value}:${head}`, ...rest]) })),
          );
        const translates = /(\bt|translator\(.*\))$/.test(source.slice(callee.start, callee.end));
        if (!translates || !first || first.type === 'SpreadElement') return;
        asked.push(...shapesOf(first).map((pieces) => ({ pattern: patternOf(pieces), bare })));
      },
    }).visit(parseSync(file, source).program);
  }
  const fits = (pattern: RegExp, text: string, isWord: (part: string) => boolean) =>
    pattern.exec(text)?.slice(1).every(isWord) ?? false;
  const isWord = (part: string): boolean => words.has(part) || templates.some((pattern) => fits(pattern, part, isWord));
  return (namespace: string, key: string) =>
    asked.some(
      ({ pattern, bare }) =>
        fits(pattern, `${namespace}:${key}`, isWord) || (bare?.test(namespace) && fits(pattern, key, isWord)),
    );
}

/** A key that is built from parts, such as `status.${status}`, counts only for values that the code spells somewhere. */
export function unusedKeys(keys: string[], sources: Sources) {
  const isUsed = readUses(sources);
  return keys.filter((fullKey) => {
    const [namespace = '', key = ''] = fullKey.replace(pluralForm, '').split(':');
    return !isUsed(namespace, key);
  });
}

const readAttributes = /^(alt|aria-label|error|footer|label|placeholder|subtitle|text|title)$/;

const brands = /\b(Stripe|Telegram|Tillroll)\b/g;

/** Words that stand in JSX, where a text from `locales/` belongs. */
export function wordsInMarkup(sources: Sources) {
  const found: string[] = [];
  for (const [file, source] of Object.entries(sources).filter(([file]) => file.endsWith('.tsx'))) {
    const note = (text: string) =>
      void (/\p{L}{2}/u.test(text.replace(brands, '')) && found.push(`${file}: ${text.trim()}`));
    new Visitor({
      JSXText: ({ value }) => note(value),
      JSXAttribute({ name, value }) {
        if (value?.type !== 'Literal' || !readAttributes.test(String(name.name))) return;
        // A placeholder in lower case is an example of an address or of code.
        if (name.name !== 'placeholder' || !/^[a-z]/.test(value.value)) note(value.value);
      },
    }).visit(parseSync(file, source).program);
  }
  return found;
}
