import { texts } from '@tillroll/locales';
import { partialLanguages } from '@tillroll/shared';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/app/',
  plugins: [react()],
  define: { 'import.meta.env.PARTIAL_LANGUAGES': JSON.stringify(partialLanguages(texts, ['app', 'common'])) },
  // The first screen is one chunk. Cut up by what each lazy chunk shares with it, it compresses worse.
  build: { rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first-screen', tags: ['$initial'] }] } } } },
});
