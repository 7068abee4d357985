import { brotliCompressSync, gzipSync } from 'node:zlib';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.ts';
import type { readInput } from '../../src/engine/input/read-input.ts';
import { launchChromium } from '../../scripts/launch-chromium.ts';
import { APP, APP_ENTRIES, MAIN, bytes, har, packed, read, seen, tar, zip, type Contents } from './fixtures.ts';

declare const layer: { readInput: typeof readInput };

// Streams, decompressors and decoders are the host's own, so the same inputs are read in Chromium too.
const browser = await launchChromium();
afterAll(() => browser.close());
const page = await browser.newPage();
const entryPoints = [join(ROOT, 'src/engine/input/read-input.ts')];
const built = buildSync({ entryPoints, bundle: true, write: false, globalName: 'layer', logLevel: 'error' });
await page.addScriptTag({ content: built.outputFiles[0]!.text });

const readInChromium = (contents: Contents) =>
  page.evaluate(
    async (list) => {
      const files = list.map(([path, content]) => ({
        path,
        size: content.length,
        open: async () => new Blob([content]),
      }));
      try {
        const { scripts } = await layer.readInput(files);
        return scripts.map(({ address, file }) => [address, file.text]);
      } catch (error) {
        return String(error);
      }
    },
    Object.entries(contents).map(([path, content]) => [path, bytes(content)] as const),
  );

test.each([
  ['a zip', async () => ({ 'a.zip': await zip(APP) })],
  ['a tgz', async () => ({ 'a.tgz': gzipSync(await tar(APP)) })],
  ['gzip', async () => packed(APP, '.gz', gzipSync)],
  ['Brotli', async () => packed(APP, '.br', brotliCompressSync)],
  ['a recording in UTF-16', async () => ({ 'a.har': Buffer.from(har(...APP_ENTRIES), 'utf16le') })],
])('Chromium reads %s', async (_, make) => {
  expect(await readInChromium(await make())).toEqual(seen(await read(APP)).scripts);
});

test.each([
  ['a cut zip', async () => ({ 'a.zip': (await zip(APP)).subarray(0, 300) }), /damaged/],
  ['a cut gzip', async () => ({ 'a.js.gz': gzipSync(MAIN).subarray(0, 40) }), /damaged/],
  ['a gzip past the limit', async () => ({ 'a.js.gz': gzipSync(Buffer.alloc(130 * 2 ** 20, ' ')) }), /limit of 128 MB/],
])('Chromium refuses %s', async (_, make, message) => {
  const outcome = await readInChromium(await make());
  expect(outcome).toMatch(/^InputError: /);
  expect(outcome).toMatch(message);
});
