import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Plugin, build, defaultClientConditions, transformWithOxc } from 'vite';
import { DEFINES } from './defines.ts';
import { entryOfPage } from './page.ts';
import type { Job } from './types.ts';

const JSX = { runtime: 'automatic', development: false } as const;

/** Vite alone refuses JSX in a `.js` file. */
const jsxInJs: Plugin = {
  name: 'jsx-in-js',
  enforce: 'pre',
  transform: {
    filter: { id: { include: /\.js$/, exclude: [/node_modules/, /^\0/] }, code: /<[\w>]/ },
    async handler(source, id) {
      const { code, map } = await transformWithOxc(source, id, { lang: 'jsx', jsx: JSX });
      return { code, map };
    },
  },
};

export async function bundle({ root, entry, page, outDir, sourceMaps }: Job): Promise<void> {
  if (page !== undefined && entryOfPage(page) === undefined) {
    writeFileSync(join(root, 'index.html'), `${page}<script type="module" src="/${entry}"></script>`);
  }
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    plugins: [jsxInJs],
    // Vite takes these from NODE_ENV, which a test runner sets to "test".
    define: { ...DEFINES, 'import.meta.env.DEV': 'false', 'import.meta.env.PROD': 'true' },
    resolve: { conditions: defaultClientConditions.map((name) => name.replace('development|', '')) },
    oxc: { jsx: JSX },
    build: {
      outDir,
      sourcemap: sourceMaps,
      reportCompressedSize: false,
      rolldownOptions: page === undefined ? { input: join(root, entry), preserveEntrySignatures: 'exports-only' } : {},
    },
  });
}
