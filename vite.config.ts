import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** pluralize exports nothing unless `require` is a function, which it is not in a browser. */
function pluralizeExports(): Plugin {
  return {
    name: 'pluralize-exports',
    transform: {
      filter: { id: /node_modules\/pluralize\/pluralize\.js$/ },
      handler: (code) => code.replace("typeof require === 'function'", 'true'),
    },
  };
}

// scripts/build-web.ts runs this twice: as it is for the web app, and in the mode `report` for the report's template.
export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL('src/ui', import.meta.url)),
  logLevel: 'warn',
  plugins: [
    react(),
    pluralizeExports(),
    viteSingleFile(),
    {
      name: 'entry',
      transformIndexHtml: {
        order: 'pre',
        handler: (page) => (mode === 'report' ? page.replace('./main.tsx', './report-main.tsx') : page),
      },
    },
  ],
  // A module worker never starts on a page that was opened from disk.
  worker: { format: 'iife', plugins: () => [pluralizeExports()] },
  build: {
    // The first versions with `light-dark()` in CSS.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    modulePreload: false,
    reportCompressedSize: false,
  },
}));
