import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { contextOf } from '../../src/engine/input/context.ts';
import { createQuote } from '../../src/engine/input/quote.ts';
import { specOf } from '../support/analyse.ts';
import { har, read, script, type Contents } from './fixtures.ts';

const KEY = 'q7Zx2Lm9Vb4Rt8Kw1Nc6Hy3Jd5Fs0GpX';
const SOURCE = `const apiKey = '${KEY}';

export function loadOrders(customerId: string) {
  return fetch('/api/orders?customer=' + customerId, { headers: { apiKey } });
}
`;
const built = (source: string) =>
  transformSync(source, {
    loader: 'ts',
    minify: true,
    format: 'esm',
    sourcemap: 'external',
    sourcefile: 'src/orders.ts',
  });
const { code, map } = built(SOURCE);
const naming = (...urls: string[]) => code + urls.map((url) => `//# sourceMappingURL=${url}\n`).join('');
const padded = JSON.stringify({ ...JSON.parse(map), padding: 'x'.repeat(5000) });
const PLACE = { source: 'src/orders.ts', line: 4, column: 10 };

async function quoted(contents: Contents) {
  const input = await read(contents);
  const { file } = input.scripts[0]!;
  const start = file.text.indexOf('fetch');
  return { input, evidence: createQuote(input)({ file, start, end: start + 5 }) };
}

test.each([
  ['beside the file', { 'a.js': code, 'a.js.map': map }],
  ['named by a comment', { 'js/a.js': naming('../maps/b.map?v=1'), 'maps/b.map': map }],
  ['named at another host', { 'js/a.js': naming('https://maps.example/7/b.map'), 'js/b.map': map }],
  ['as a data URL', { 'a.js': naming(`data:application/json;charset=utf-8;base64,${btoa(map)}`) }],
  ['as a long data URL', { 'a.js': naming(`data:application/json;base64,${btoa(padded)}`) }],
  ['as an escaped data URL', { 'a.js': naming(`data:application/json,${encodeURIComponent(map)}`) }],
  [
    'with sections',
    { 'a.js': `\n${code}`, 'a.js.map': `{"version":3,"sections":[{"offset":{"line":1,"column":0},"map":${map}}]}` },
  ],
  ['named twice', { 'a.js': naming('old.map', 'new.map'), 'old.map': '{', 'new.map': map }],
  ['named twice, the last absent', { 'a.js': naming('old.map', 'new.map'), 'old.map': map }],
  ['with CRLF and a guard line', { 'a.js': naming('b.map').replaceAll('\n', '\r\n'), 'b.map': `)]}'\r\n${map}` }],
  ['compressed', { 'a.js.gz': gzipSync(code), 'a.js.map.gz': gzipSync(map) }],
  ['in a recording', { 'a.har': har(script('/a.js', code), script('/a.js.map', map, { type: 'application/json' })) }],
])('a map %s gives the original place', async (_, contents) => {
  const { input, evidence } = await quoted(contents);
  expect(evidence.original).toEqual(PLACE);
  expect(input.gaps).toEqual([]);
});

test('a map gives the name that the minifier took away', async () => {
  const { input } = await quoted({ 'a.js': code, 'a.js.map': map });
  expect(input.originalOf(input.scripts[0]!.file, code.indexOf('function ') + 9)?.name).toBe('loadOrders');
});

test('the context holds the original source, masked', async () => {
  const { input, evidence } = await quoted({ 'a.js': code, 'a.js.map': map });
  const context = contextOf(input, evidence);
  expect(context?.original).toMatchObject({ source: 'src/orders.ts', line: 4, firstLine: 1 });
  expect(context?.original?.text.slice(context.original.start, context.original.end)).toMatch(
    /^fetch\('\/api\/orders.*;$/,
  );
  expect(JSON.stringify(context)).not.toContain(KEY.slice(0, 8));
});

test('a map without sourcesContent gives places and no original text', async () => {
  const { input, evidence } = await quoted({
    'a.js': code,
    'a.js.map': JSON.stringify({ ...JSON.parse(map), sourcesContent: undefined }),
  });
  expect(evidence.original).toEqual(PLACE);
  expect(contextOf(input, evidence)).not.toHaveProperty('original');
});

test.each([
  [
    'stale',
    built(`export const first = () => console.log('an earlier release');\n${SOURCE}`).map,
    /made for other code/,
  ],
  ['cut short', map.slice(0, 80), /cannot be decoded/],
  ['an error page', '<html>Not found</html>', /cannot be decoded/],
  ['other JSON', '{"error":"forbidden"}', /cannot be decoded/],
])('a map that is %s leaves the shipped code and a warning', async (_, content, reason) => {
  const { input, evidence } = await quoted({ 'a.js': code, 'a.js.map': content });
  expect(evidence).toEqual({ file: 'a.js', line: 1, column: code.indexOf('fetch') + 1, text: 'fetch' });
  expect(input.gaps).toMatchObject([{ cause: 'source-map', reason: expect.stringMatching(reason) }]);
});

test.each([
  ['ignoreList', 'lib/poll.js', { ignoreList: [0] }, true],
  ['x_google_ignoreList', 'lib/poll.js', { x_google_ignoreList: [0] }, true],
  ['a package’s bare name', 'jquery', {}, true],
  ['another bare name', 'main', {}, false],
  ['a file named after a package', 'axios.js', {}, false],
])('%s as proof of library code', async (_, source, more, isProof) => {
  const map = { version: 3, sources: [source, 'src/app.js'], names: [], mappings: 'AAAA;ACAA', ...more };
  const spec = await specOf({
    'a.js': 'function poll(){fetch("/api/poll")}poll();\nfetch("/api/orders");',
    'a.js.map': JSON.stringify(map),
  });
  expect(spec.points.calls.findings.map(({ path }) => path)).toEqual([
    '/api/orders',
    ...(isProof ? [] : ['/api/poll']),
  ]);
  expect(spec.account!.code.provenLibrary > 0).toBe(isProof);
});
