import { brotliCompressSync, gzipSync } from 'node:zlib';
import { texts } from '@tillroll/locales';
import { partialLanguages } from '@tillroll/shared';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** The server sends these as they are, so they can be packed harder than it would have time for. */
const precompress: Plugin = {
  name: 'precompress',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'))) {
        const content = file.type === 'chunk' ? file.code : file.source;
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.br`, source: brotliCompressSync(content) });
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source: gzipSync(content, { level: 9 }) });
      }
    },
  },
};

// The first screen is one chunk. Cut up by what each lazy chunk shares with it, it compresses worse.
const groups = [
  { name: 'head-start', test: /head-start\.ts$/, priority: 1 },
  { name: 'first-screen', tags: ['$initial' as const] },
];

export default defineConfig({
  base: '/app/',
  define: { 'import.meta.env.PARTIAL_LANGUAGES': JSON.stringify(partialLanguages(texts, ['app', 'common'])) },
  plugins: [react(), precompress],
  build: { reportCompressedSize: false, rolldownOptions: { output: { codeSplitting: { groups } } } },
});
