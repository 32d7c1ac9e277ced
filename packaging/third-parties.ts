import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'tsdown';
import { fontFiles } from '../server/src/gateways/pdf/fonts.ts';

const packageFolder = /^\/.*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** These look beside their code only for pino's transports, which the shop does not use. */
const harmless = ['pino', 'thread-stream'];

function describe(folder: string) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Adds the fonts that PDFs use, and the licences of all that is bundled. Refuses a library that bundling would break. */
export const carryThirdParties = (): Rolldown.Plugin => ({
  name: 'carry-third-parties',
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' ? Object.entries(file.modules) : [],
    );
    for (const [id, { code }] of modules) {
      const name = packageFolder.exec(id)?.[0].split('/node_modules/').at(-1);
      if (name && !harmless.includes(name) && /\b__(dir|file)name\b|import\.meta\.(url|dirname)/.test(code ?? ''))
        this.error(`${name} reads files beside its code. Add it, or what imports it, to the root's dependencies.`);
    }
    for (const path of new Set(fontFiles)) {
      const fileName = `fonts/${path.split('/node_modules/').at(-1)}`;
      this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
    }
    const paths = [...modules.map(([id]) => id), ...fontFiles];
    const folders = new Set(paths.flatMap((path) => packageFolder.exec(path)?.[0] ?? []));
    const licences = [...folders].map(describe).sort();
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: licences.join(`\n\n${'='.repeat(80)}\n\n`) });
  },
});
