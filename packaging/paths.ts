import { dirname, join, relative } from 'node:path';
import type { Rolldown } from 'tsdown';

const root = join(import.meta.dirname, '..');

const worker = /new URL\((['"])([^'"]+\.ts)\1, import\.meta\.url\)/;
const location = /import\.meta\.(url|dirname|resolve)\b/;

/**
 * Every chunk is in `dist/`, and the package keeps the checkout's layout for the files beside it. So a module is told
 * that it is still where its source was, and a worker that it names by a URL becomes a chunk.
 */
export const keepPaths = (): Rolldown.Plugin => ({
  name: 'keep-paths',
  transform: {
    filter: { id: { exclude: /node_modules|^\0/ }, code: 'import.meta.' },
    handler(code, id) {
      const source = `../${relative(root, id)}`;
      const places: Record<string, string> = {
        url: `new URL('${source}', import.meta.url).href`,
        dirname: `(import.meta.dirname + '/${dirname(source)}')`,
        resolve: `((file) => new URL('./fonts/' + file, import.meta.url).href)`,
      };
      return code.replace(new RegExp(`${worker.source}|${location.source}`, 'g'), (found, _quote, file, property) => {
        if (!file) return places[property] ?? found;
        const entry = join(dirname(id), file);
        const fileName = relative(root, entry).replaceAll('/', '-').replace(/ts$/, 'js');
        this.emitFile({ type: 'chunk', id: entry, fileName, preserveSignature: 'allow-extension' });
        return `new URL('./${fileName}', import.meta.url)`;
      });
    },
  },
});
