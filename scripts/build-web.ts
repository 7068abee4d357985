// Builds dist/web/index.html and the report's template, dist/report.html. Each is one file that needs no other.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { buildSample } from '../sample/build.ts';
import { withSlots } from '../src/report/packing.ts';
import { vite } from './bundlers/bundlers.ts';
import { ROOT } from './paths.ts';

const CHARSET = '<meta charset="utf-8" />';

/** Only the page's own script may run, and nothing may be fetched, sent or framed. */
function withPolicy(page: string, more: readonly string[]): string {
  const script = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(page)?.[1];
  if (script === undefined || !page.includes(CHARSET)) throw new Error('The built page lacks its script or charset.');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    ...more,
  ];
  return page.replace(
    CHARSET,
    `${CHARSET}\n    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
  );
}

async function buildPage(mode: 'app' | 'report'): Promise<string> {
  const result = await build({ configFile: join(ROOT, 'vite.config.ts'), mode, build: { write: false } });
  const [page, ...others] = [result].flat().flatMap((built) => ('output' in built ? built.output : []));
  if (page?.type !== 'asset' || others.length > 0) throw new Error(`The ${mode} was not built as one file.`);
  // The minifier leaves a raw NUL in a library's string. An HTML parser would change it, and the script's hash with it.
  return withPolicy(page.source.toString().replaceAll('\0', '\\x00'), mode === 'app' ? ['worker-src blob:'] : []);
}

// Vitest sets this to `test`, which would ship React's development build.
process.env.NODE_ENV = 'production';

const report = await buildPage('report');
const app = await withSlots(await buildPage('app'), {
  'report-template': report,
  'sample-1': await buildSample(vite, 1),
  'sample-2': await buildSample(vite, 2),
});
mkdirSync(join(ROOT, 'dist/web'), { recursive: true });
writeFileSync(join(ROOT, 'dist/report.html'), report);
writeFileSync(join(ROOT, 'dist/web/index.html'), app);
