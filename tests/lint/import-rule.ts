import { dirname, join } from 'node:path';
import { parseSync } from 'oxc-parser';

/** What each package may import: anything of it, or only its types. */
const packages: Record<string, Record<string, 'all' | 'types'>> = {
  cli: { bot: 'all', server: 'all', sandbox: 'all', shared: 'all', locales: 'all' },
  bot: { server: 'types', shared: 'all', locales: 'all' },
  miniapp: { server: 'types', shared: 'all', locales: 'all' },
  server: { shared: 'all', locales: 'all' },
  sandbox: { shared: 'all' },
  shared: { locales: 'types' },
  locales: {},
};

/** A feature imports only those before it. This is the order of `shop/features.ts`, with the folders that it leaves out. */
export const features =
  'settings wording notices group customers attention seals catalog imports coupons payments schedule carts orders approvals policy sessions support broadcast documents own-flows reports assistant setup chat accounts privacy backups restores'.split(
    ' ',
  );

/** Libraries that only one place may touch. */
const homes = {
  stripe: /^(server\/src\/gateways\/stripe|sandbox)\//,
  pdfkit: /^server\/src\/gateways\/pdf\//,
  ai: /^server\/src\/gateways\/model\//,
  grammy: /^(bot|sandbox)\//,
  postgres: /^server\//,
  'drizzle-orm': /^server\//,
};

const featureOf = (path: string) => /^server\/src\/shop\/([^/]+)\//.exec(path)?.[1];

function faultWithin(file: string, target: string) {
  const [from, to] = [featureOf(file), featureOf(target)];
  if (file.split('/')[0] !== target.split('/')[0]) return 'another package is imported by its name';
  if (/^server\/src\/(runtime|gateways|database)\//.test(file) && /^server\/src\/(shop|http)\//.test(target)) {
    return 'it must know nothing of the shop or of HTTP';
  }
  if (file.startsWith('server/src/runtime/') && target.startsWith('server/src/gateways/'))
    return 'the runtime knows no gateway';
  if (from && !features.includes(from)) return `the feature "${from}" has no place in the order of features`;
  return from && to && features.indexOf(to) > features.indexOf(from)
    ? `${to} is above ${from}: signal it instead`
    : undefined;
}

function faultOf(file: string, request: string, onlyTypes: boolean) {
  if (file.startsWith('cli/') && join(dirname(file), request) === 'package.json') return undefined;
  if (request.startsWith('.')) return faultWithin(file, join(dirname(file), request));
  const [first = '', second = ''] = request.split('/');
  const home = Object.entries(homes).find(([library]) => library === first)?.[1];
  if (home && !home.test(file)) return `${first} is used elsewhere, behind an interface`;
  const [own = ''] = file.split('/');
  if (own === 'shared' && first.startsWith('node:')) return 'shared does no I/O';
  if (first !== '@tillroll') return undefined;
  const allowed = packages[own]?.[second];
  return allowed === 'all' || (allowed && onlyTypes)
    ? undefined
    : `${own} may import ${allowed ? 'only types' : 'nothing'} from ${second}`;
}

export const checkedFolders = Object.keys(packages);

/** The imports of a file that point the wrong way. `file` is relative to the workspace. */
export function wrongImports(file: string, source: string) {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const requests = [
    ...staticImports.map(({ moduleRequest, start }) => ({
      request: moduleRequest.value,
      onlyTypes: source.startsWith('import type', start),
    })),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .map(({ moduleRequest, isType }) => ({ request: moduleRequest?.value ?? '', onlyTypes: isType })),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      request: source.slice(start + 1, end - 1),
      onlyTypes: false,
    })),
  ];
  return requests.flatMap(({ request, onlyTypes }) => {
    const fault = faultOf(file, request, onlyTypes);
    return fault ? `${file} imports ${request}: ${fault}` : [];
  });
}
