import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EntrySplitter } from '../../src/engine/input/har/split-entries.ts';
import {
  APP,
  APP_ENTRIES,
  MAIN,
  ORDERS,
  PAGE,
  addresses,
  bytes,
  entry,
  har,
  read,
  refusal,
  script,
  seen,
  zip,
  type Contents,
} from './fixtures.ts';

const clean = seen(await read(APP));
const RECORDING = har(...APP_ENTRIES, entry('GET /api/orders', { reply: [{ total: 3 }] }));
const { log } = JSON.parse(RECORDING);
const base64 = (content: string | Buffer) => ({
  content: { text: Buffer.from(content).toString('base64'), encoding: 'base64' },
});
const WINDOWS_1252 = RECORDING.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94');

describe('a recording supplies the app and its calls', () => {
  test.each([
    ['as written', 'a.har', RECORDING],
    ['named .json', 'a.json', RECORDING],
    ['named .txt', 'a.txt', RECORDING],
    ['gzipped', 'a.har.gz', gzipSync(RECORDING)],
    ['with a mark, tabs and CRLF', 'a.har', `\uFEFF${JSON.stringify({ log }, null, '\t').replaceAll('\n', '\r\n')}`],
    ['in UTF-16', 'a.har', Buffer.from(`\uFEFF${RECORDING}`, 'utf16le')],
    ['in Windows-1252', 'a.har', Buffer.from(WINDOWS_1252, 'latin1')],
    [
      'with other keys first',
      'a.json',
      JSON.stringify({ note: 'x'.repeat(9000), entries: [1], log: { pages: [{ entries: [] }], ...log } }),
    ],
  ])('%s', async (_, name, content) => {
    const input = await read({ [name]: content });
    expect(seen(input)).toEqual(clean);
    expect(input.traffic?.exchanges.filter(({ isStatic }) => !isStatic)).toMatchObject([
      { path: '/api/orders', entry: 5 },
    ]);
  });

  test.each([
    ['Chrome', script('/a', ORDERS, { type: 'text/plain', extra: { _resourceType: 'script' } })],
    ['Firefox', script('/a', ORDERS, { type: '', headers: { 'Sec-Fetch-Dest': 'script' } })],
    ['Safari', script('/a', ORDERS, { extra: { _fetchType: 'Memory Cache' }, content: { size: 0 } })],
    ['Charles', script('/a', '', { type: 'application/x-javascript', ...base64(ORDERS) })],
    ['Fiddler', script('/a', '', base64(gzipSync(ORDERS)))],
  ])('a script as %s writes it', async (_, recorded) => {
    const tunnel = { request: { method: 'CONNECT', url: 'shop.example:443' }, response: { status: 200 } };
    expect(seen(await read({ 'a.har': har(tunnel, recorded) }))).toMatchObject({ scripts: [['a', ORDERS]], gaps: [] });
  });

  test("Playwright's zip, whose replies must not pass as catalogues", async () => {
    const [code, reply] = [`${'a'.repeat(40)}.js`, `${'b'.repeat(40)}.json`];
    const recording = har(
      script('/main.js', undefined, { content: { _file: code } }),
      entry('GET /api/me', { content: { _file: reply } }),
    );
    const input = await read({
      'a.zip': await zip({ 'har.har': recording, [code]: MAIN, [reply]: '{"city":"Leeds"}' }),
    });
    expect(seen(input)).toMatchObject({ scripts: [['main.js', MAIN]], data: [] });
    expect(input.traffic?.exchanges[0]?.reply?.fields?.has('city')).toBe(true);
  });

  test("the app's CDN is read, and embedded services and strangers are not", async () => {
    const page =
      '<script src="https://files.cdn.example/main.js"></script><script src="https://www.googletagmanager.com/gtm.js"></script>';
    const input = await read({
      'a.har': har(
        entry('GET https://login.other.example/', { type: 'text/html', reply: '<title>Sign in</title>' }),
        script('https://login.other.example/login.js', ORDERS),
        entry('GET /customers/ann', { type: 'text/html', reply: page }),
        script('https://files.cdn.example/main.js', MAIN),
        script('https://www.googletagmanager.com/gtm.js', ORDERS),
        entry('GET /api/a'),
        entry('GET /api/b'),
      ),
    });
    expect(input.paths).toEqual(['files.cdn.example/main.js', 'index.html']);
    expect(input.gaps).toEqual([]);
  });
});

describe('bodies that are not whole', () => {
  test.each([
    ['absent', script('/assets/main.js'), /holds no body for assets\/main\.js/],
    ['304', script('/assets/main.js', '', { status: 304 }), /holds no body/],
    ['status 0', script('/assets/main.js', '', { status: 0 }), /holds no body/],
    ['cut at 1 MiB', script('/assets/main.js', 'a();'.repeat(2 ** 18)), /holds only the start/],
    ['shorter than declared', script('/assets/main.js', MAIN, { content: { size: 9000 } }), /holds only the start/],
  ])('%s: the script is named once, and the calls are kept', async (_, recorded, reason) => {
    const input = await read({ 'a.har': har(APP_ENTRIES[0], recorded, entry('GET /api/orders')) });
    expect(input.gaps).toMatchObject([
      {
        cause: 'missing-body',
        reason: expect.stringMatching(reason),
        remedy: expect.stringMatching(/responseBodyLimit/),
      },
    ]);
    expect(input.traffic?.exchanges).toHaveLength(1);
  });

  test('another request for the same file, or the build, makes up for it', async () => {
    const cached = script('/assets/main.js', '', { status: 304 });
    expect(seen(await read({ 'a.har': har(cached, ...APP_ENTRIES, cached) }))).toEqual(clean);
    expect(seen(await read({ ...APP, 'a.har': har(cached) }))).toEqual(clean);
  });
});

describe('beside a build', () => {
  test('it adds only the chunks that the build lacks', async () => {
    const input = await read({ 'index.html': PAGE, 'assets/main.js': MAIN, 'a.har': RECORDING });
    expect(seen(input)).toEqual(clean);
  });

  test("another release's scripts are not mixed in", async () => {
    const input = await read({
      'vendor-11111111.js': 'v()',
      'main-22222222.js': MAIN,
      'a.har': har(script('/vendor-11111111.js', 'v()'), script('/main-33333333.js', ORDERS)),
    });
    expect(addresses(input)).toEqual(['main-22222222.js', 'vendor-11111111.js']);
    expect(input.notes).toEqual([expect.stringContaining('another build')]);
  });

  test('a catalogue with a "log" section is no recording', async () => {
    const input = await read({ 'main.js': MAIN, 'en.json': '{"log":{"entries":"Entries","creator":"Creator"}}' });
    expect(input.data).toHaveLength(1);
    expect(input.traffic).toBeUndefined();
  });
});

test.each(['SourceMap', 'X-SourceMap'])('a %s header names the map', async (header) => {
  const map = JSON.stringify({ version: 3, sources: ['src/orders.ts'], names: [], mappings: 'AAAA' });
  const recorded = script('/a.js', ORDERS, { replyHeaders: { [header]: 'maps/b.map' } });
  for (const contents of [
    { 'a.har': har(recorded, entry('GET /maps/b.map', { reply: map })) },
    { 'a.har': har(recorded), 'a.js': ORDERS, 'maps/b.map': map },
  ] as Contents[]) {
    const input = await read(contents);
    expect(input.originalOf(input.scripts[0]!.file, 0)?.source).toBe('src/orders.ts');
  }
});

describe('damage', () => {
  test('a bad entry is skipped and named', async () => {
    const recording = har({ request: { url: 7 } }, 'BROKEN', ...APP_ENTRIES).replace('"BROKEN"', '{"a":oops}');
    const input = await read({ 'a.har': recording });
    expect(seen(input).scripts).toEqual(clean.scripts);
    expect(input.gaps).toMatchObject([{ reason: expect.stringMatching(/skipped: number 1, 2\./) }]);
  });

  test('any one bracket or quote that is missing from an entry costs that entry alone, wherever chunks end', async () => {
    const entries = Array.from({ length: 20 }, (_, n) =>
      entry(`GET /api/${n}`, { reply: { a: [n] }, headers: { A: 'b' } }),
    );
    const [whole, first] = [har(...entries), JSON.stringify(entries[0])];
    const from = whole.indexOf(first);
    const marks = [...first.matchAll(/\\"|"text":"\{|[{}[\]"]/g)].filter(([mark]) => mark.length === 1);
    const inBody = (at: number) => at > first.indexOf('"text"') && at < first.lastIndexOf('"');
    for (const { index } of marks.filter(({ index }) => index > 0 && !inBody(index))) {
      const damaged = whole.slice(0, from + index) + whole.slice(from + index + 1);
      const input = await read({ 'a.har': damaged });
      expect(
        input.traffic?.exchanges.map(({ entry }) => entry),
        `at ${index}`,
      ).toEqual(entries.slice(1).map((_, n) => n + 2));
      expect(input.gaps).toMatchObject([{ reason: expect.stringMatching(/skipped: number 1\./) }]);
      const splitter = new EntrySplitter(Infinity);
      const parts = damaged.match(/.{1,7}/g)!.flatMap((chunk) => splitter.push(bytes(chunk)));
      expect(parts.slice(1).map((part) => Buffer.from(part!).toString())).toEqual(
        entries.slice(1).map((each) => JSON.stringify(each)),
      );
    }
  });

  test('a recording that is cut short gives what it has', async () => {
    const input = await read({ 'a.har': RECORDING.slice(0, -40) });
    expect(seen(input).scripts).toEqual(clean.scripts);
    expect(input.gaps).toMatchObject([{ reason: expect.stringMatching(/cut short or damaged after request 4/) }]);
  });

  test.each([
    ['', /is empty/],
    [har(), /holds no requests/],
    ['{"entries":[]}', /no log\.entries/],
    [RECORDING.slice(0, 100), /is damaged/],
  ])('refuses %#', async (content, message) => {
    expect(await refusal(read({ 'a.har': content }))).toMatch(message);
  });
});

test('the splitter agrees with JSON.parse, wherever chunks end', () => {
  const awkward = fc.string({
    unit: fc.constantFrom('"', '\\', '{', '}', '[', ']', ':', ',', 'é', '😀', '\uFEFF', '\n', 'a'),
  });
  const key = fc.oneof(awkward, fc.constantFrom('log', 'entries'));
  const record = fc.dictionary(
    key,
    fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }), fc.constant({ entries: [{ decoy: 1 }] })),
    { maxKeys: 4 },
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  const property = fc.property(
    fc.array(record),
    record,
    record,
    sizes,
    fc.nat(2),
    (entries, outer, inner, lengths, indent) => {
      const text = JSON.stringify({ ...outer, log: { ...inner, entries, after: inner }, after: outer }, null, indent);
      const content = bytes(indent === 1 ? text.replaceAll('"entries"', '"\\u0065ntries"') : text);
      const splitter = new EntrySplitter(Infinity);
      const found: unknown[] = [];
      for (let at = 0, turn = 0; at < content.length; turn++) {
        const chunk = content.subarray(at, (at += lengths[turn % lengths.length]!));
        for (const part of splitter.push(chunk)) found.push(JSON.parse(Buffer.from(part!).toString()));
      }
      expect(found).toEqual(JSON.parse(text).log.entries);
      expect(splitter.list).toBe('closed');
    },
  );
  fc.assert(property, { seed: 5, numRuns: 500 });
});
