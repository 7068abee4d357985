import { brotliCompressSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../../src/engine/analyse.ts';
import { InputError } from '../../src/engine/input/input-error.ts';
import { specSchema } from '../../src/engine/spec/schema.ts';
import { esbuild } from '../support/bundlers.ts';
import { APP, APP_ENTRIES, bytes, entry, har, read, tar, zip, type Contents } from './fixtures.ts';

const built = await esbuild.build(
  `class Api { base = '/api'; async send(method, path, body) {
     const reply = await fetch(\`\${this.base}\${path}\`, { method, body: JSON.stringify(body) });
     if (reply.status === 409) throw new Error('That order is already paid.');
     return reply.json(); } }
   export const pay = ({ id, status }) => status === 'draft' && new Api().send('POST', '/orders/' + id, { status: 'paid' });
   export const routes = [{ path: '/orders', children: [{ path: ':id', component: pay }] }];`,
  { sourceMaps: true },
);
const [name, code] = Object.entries(built).find(([path]) => path.endsWith('.js'))!;
const recording = har(
  ...APP_ENTRIES,
  entry('POST /api/orders/7?a=1', { body: { total: 1 }, reply: [{ status: 'paid' }] }),
);

const damage = fc.record({
  keep: fc.option(fc.nat(), { freq: 2 }),
  changes: fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...bytes('"\\{}[]()`,:0')))), {
    maxLength: 3,
  }),
});

const CASES: [path: string, content: string | Uint8Array, beside?: Contents][] = [
  [name, code],
  [`${name}.map`, built[`${name}.map`]!, { [name]: code }],
  ['index.html', `<title>Shop</title><form action="/a"><input name="b" required></form><script>${code}</script>`],
  ['locales/en.json', APP['locales/en.json'], APP],
  ['a.js.gz', gzipSync(code)],
  ['a.js.br', brotliCompressSync(code)],
  ['a.har', recording],
  ['a.har.gz', gzipSync(recording)],
  ['a.zip', await zip(APP)],
  ['a.tar', await tar(APP)],
  ['a.tgz', gzipSync(await tar(APP))],
];

/** A refusal's message is its cause and then what to do. Any other error is thrown on. */
async function outcomeOf(contents: Contents): Promise<string> {
  try {
    specSchema.parse(await analyse(await read(contents)));
    return 'a specification';
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

test.each(CASES)('a cut or corrupt %s ends in a specification or a clear error', async (path, content, beside) => {
  const property = fc.asyncProperty(damage, async ({ keep, changes }) => {
    const damaged = bytes(content);
    for (const [at, byte] of changes) damaged[at % damaged.length] = byte;
    const contents = { ...beside, [path]: damaged.subarray(0, keep === null ? undefined : keep % damaged.length) };
    expect(await outcomeOf(contents)).toMatch(/^a specification$|^\S.*\. [A-Z].*\.$/);
  });
  await fc.assert(property, { seed: 5, numRuns: 150, timeout: 60_000 });
});
