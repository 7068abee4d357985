import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS, sizeText } from '../../src/engine/input/limits.ts';
import { readInput } from '../../src/engine/input/read-input.ts';
import { nodeReadOptions } from '../../src/node/files.ts';
import { APP, APP_ENTRIES, entry, har, read, refusal, tar, zip } from './fixtures.ts';

const MB = 1024 * 1024;
const BLANK = ' '.repeat(2 * MB);

/** Claims a size, and has only a first line. */
const claimed = (path: string, size: number, head = 'var a=1;') => ({ path, size, open: async () => new Blob([head]) });

test('the limits are at least 300 MB of script, 1 GB of HAR and 100,000 files, and the docs state them', () => {
  expect(LIMITS.code).toBeGreaterThanOrEqual(300 * MB);
  expect(LIMITS.recording).toBeGreaterThanOrEqual(1024 * MB);
  expect(LIMITS.files).toBeGreaterThanOrEqual(100_000);
  const docs = readFileSync(new URL('../../docs/inputs.md', import.meta.url), 'utf8');
  const { files, nesting, ...sizes } = LIMITS;
  for (const text of [files.toLocaleString('en-US'), nesting, ...Object.values(sizes).map(sizeText)]) {
    expect(docs).toMatch(new RegExp(`\\| ${text} +\\|`));
  }
});

test.each([
  ['files', Array.from({ length: LIMITS.files + 1 }, (_, n) => claimed(`${n}.js`, 1)), /limit of 100,000/],
  ['scripts', Array.from({ length: 5 }, (_, n) => claimed(`${n}.js`, 100 * MB)), /limit of 400 MB/],
  ['one script', [claimed('a.js', 200 * MB)], /a\.js is larger than the limit of 128 MB/],
  ['a recording', [claimed('a.har', LIMITS.recording + 1, har())], /limit of 2 GB for a recording/],
])('refuses by declared size: %s', async (_, files, message) => {
  expect(await refusal(readInput(files))).toMatch(message);
});

test.each([
  [
    'a zip',
    async () => ({ 'a.zip': await zip({ 'a.js': BLANK }) }),
    { unpacked: MB },
    /a\.zip unpacks to more than the limit of 1 MB/,
  ],
  ['a tgz', async () => ({ 'a.tgz': gzipSync(await tar({ 'a.png': BLANK })) }), { unpacked: MB }, /unpacks to more/],
  ['a zip of many files', async () => ({ 'a.zip': await zip(APP) }), { files: 3 }, /more files than the limit of 3/],
  ['a gzip script', async () => ({ 'a.js.gz': gzipSync(BLANK) }), { file: MB }, /limit of 1 MB/],
  ['a Brotli script', async () => ({ 'a.js.br': brotliCompressSync(BLANK) }), { file: MB }, /limit of 1 MB/],
  [
    'gzip scripts together',
    async () => ({ 'a.js.gz': gzipSync(BLANK), 'b.js.gz': gzipSync(BLANK) }),
    { code: 3 * MB },
    /limit of 3 MB/,
  ],
  ['a gzip recording', async () => ({ 'a.har.gz': gzipSync(har() + BLANK) }), { recording: MB }, /for a recording/],
  ["a recording's scripts", async () => ({ 'a.har': har(...APP_ENTRIES) }), { code: 100 }, /scripts, pages and JSON/],
  [
    'nested archives',
    async () => ({ 'a.zip': await zip({ 'b.zip': await zip(APP) }) }),
    { nesting: 1 },
    /archives within/,
  ],
])('refuses what unpacks past a limit: %s', async (_, make, limits, message) => {
  const contents = await make();
  expect(await refusal(read(contents, { limits }))).toMatch(message);
  expect(await refusal(read(contents, { ...nodeReadOptions, limits }))).toMatch(message);
});

test('a zip that understates a size is damaged', async () => {
  const archive = Buffer.from(await zip({ 'a.js': BLANK }, { zip64: false }));
  archive.writeUInt32LE(10, archive.indexOf('PK\x01\x02') + 24);
  expect(await refusal(read({ 'a.zip': archive }))).toMatch(/damaged/);
});

test('one huge request or map is left out with a gap', async () => {
  const recording = har(entry('GET /api/export', { reply: BLANK }), entry('GET /api/orders'));
  const input = await read({ ...APP, 'assets/main.js.map': BLANK, 'a.har': recording }, { limits: { file: MB } });
  expect(input.traffic?.exchanges.map(({ path }) => path)).toEqual(['/api/orders']);
  expect(input.gaps.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/past the limit of 1 MB were skipped: number 1/),
    expect.stringMatching(/source map of assets\/main\.js is past the limit/),
  ]);
});
