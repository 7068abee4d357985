import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LIMITS, RECORDING_LIMITS, sizeText } from '../../src/engine/input/limits.ts';
import { readInput } from '../../src/engine/input/read-input.ts';
import { joinSchema } from '../../src/engine/traffic/join-schema.ts';
import { nodeReadOptions } from '../../src/node/files.ts';
import { APP, APP_ENTRIES, emptyFilesZip, entry, filesOf, har, read, refusal, tar, zip } from './fixtures.ts';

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
  const counts = [files, nesting, ...Object.values(RECORDING_LIMITS)].map((count) => count.toLocaleString('en-US'));
  for (const text of [...counts, ...Object.values(sizes).map(sizeText)]) {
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

test('a zip of too many files is refused from its directory, and packages in it do not count', async () => {
  const archive = emptyFilesZip(LIMITS.files + 1);
  const before = process.cpuUsage();
  expect(await refusal(read({ 'a.zip': archive }))).toMatch(/limit of 100,000/);
  expect(process.cpuUsage(before).user / 1e6).toBeLessThan(2);
  const packages = { ...APP, 'b.zip': emptyFilesZip(50, 'node_modules/') };
  const files = filesOf(packages).map((file) => ({ ...file, given: true }));
  expect((await readInput(files, { limits: { files: 10 } })).scripts).toHaveLength(2);
});

describe("a recording's own limits", () => {
  const wide = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`field${n}`, n]));
  const nested = (levels: number): object => (levels > 0 ? { inner: nested(levels - 1) } : { leaf: 1 });
  const pages = (count: number) =>
    Array.from({ length: count }, (_, n) =>
      entry(`GET /p/${n}`, { type: 'text/html', reply: `<title>Page ${n}</title>` }),
    );

  test('are above what apps hold', async () => {
    const rows = [...Array.from({ length: 300 }, () => ({ id: 1 })), { id: 1, late: true }];
    const calls = [wide(201), nested(12), rows].map((reply, n) => entry(`GET /api/${n}`, { reply }));
    const input = await read({ 'a.har': har(...pages(51), ...calls) });
    const [first, second, third] = input.traffic!.exchanges.map(({ reply }) => reply);
    expect(input.pages).toHaveLength(51);
    expect(first?.fields?.size).toBe(201);
    expect(JSON.stringify(joinSchema(undefined, second))).toContain('"leaf"');
    expect(third?.items?.fields?.get('late')).toMatchObject({ type: 'boolean', optional: true });
    expect(input.gaps).toEqual([]);
  });

  test('give a gap when they cut', async () => {
    const { pages: most, fields, depth } = RECORDING_LIMITS;
    const calls = [wide(fields + 1), nested(depth + 1)].map((reply, n) => entry(`GET /api/${n}`, { reply }));
    const input = await read({ 'a.har': har(...calls, ...pages(most + 3)) });
    expect(input.pages).toHaveLength(most);
    expect(input.traffic?.exchanges[0]?.reply?.fields?.size).toBe(fields);
    expect(input.gaps).toMatchObject([
      { cause: 'budget', reason: expect.stringContaining('3 went unread') },
      { cause: 'budget', point: 'calls', reason: expect.stringContaining('request 1, 2.') },
    ]);
  });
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
