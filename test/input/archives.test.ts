import { brotliCompressSync, gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { describe, expect, test } from 'vitest';
import { nodeReadOptions } from '../../src/node/files.ts';
import { APP, MAIN, ORDERS, addresses, bytes, packed, read, refusal, renamed, seen, tar, zip } from './fixtures.ts';

const clean = seen(await read(APP));
const CLUTTER = { '__MACOSX/site/assets/._main.js': '\0\x05\x16\x07', 'site/.DS_Store': '\0\0\0\x01Bud1' };

describe('gives the same app as the folder', () => {
  test.each([
    ['a zip', async () => ({ 'app.zip': await zip(APP) })],
    ['a tar', async () => ({ 'app.tar': await tar(APP) })],
    ['a tgz', async () => ({ 'app.tgz': gzipSync(await tar(APP)) })],
    ['a Brotli tar', async () => ({ 'app.tar.br': brotliCompressSync(await tar(APP)) })],
    ['a zip in capitals', async () => ({ 'APP.ZIP': await zip(APP) })],
    ['a zip named as a script', async () => ({ 'app.js': await zip(APP) })],
    ['a tgz named as a zip', async () => ({ 'app.zip': gzipSync(await tar(APP)) })],
    ['a zip with no extension', async () => ({ download: await zip(APP) })],
    ['a zip in a zip', async () => ({ 'artifact.zip': await zip({ 'app.zip': await zip(APP) }) })],
    [
      'a zip from macOS',
      async () => ({ 'a.zip': await zip({ ...renamed(APP, (path) => `site/${path}`), ...CLUTTER }) }),
    ],
    ['backslashes', async () => ({ 'a.zip': await zip(renamed(APP, (path) => `site/${path}`.replaceAll('/', '\\'))) })],
    ['a tar of a deep folder', async () => ({ 'a.tar': await tar(renamed(APP, (path) => `./var/www/shop/${path}`)) })],
    ['a folder and its zip', async () => ({ ...APP, 'app.zip': await zip(APP) })],
    ['a zip and a tgz of one app', async () => ({ 'a.zip': await zip(APP), 'b.tgz': gzipSync(await tar(APP)) })],
    [
      'a zip and the script that it lacks',
      async () => {
        const { 'assets/orders.js': orders, ...rest } = APP;
        return { 'a.zip': await zip(rest), 'assets/orders.js': orders };
      },
    ],
    ['gzip only', async () => packed(APP, '.gz', gzipSync)],
    ['gzip under the plain names', async () => packed(APP, '', gzipSync)],
    ['Brotli only', async () => packed(APP, '.br', brotliCompressSync)],
    [
      'all three side by side',
      async () => ({ ...packed(APP, '.br', brotliCompressSync), ...packed(APP, '.gz', gzipSync), ...APP }),
    ],
  ])('%s', async (_, make) => {
    expect(seen(await read(await make()))).toEqual(clean);
  });

  test("Brotli through Node's decoder", async () => {
    expect(seen(await read(packed(APP, '.br', brotliCompressSync), nodeReadOptions))).toEqual(clean);
  });
});

test.each(['main.js', 'MAIN.JS', 'main', 'main.txt', 'main.json'])('one script named %s', async (name) => {
  expect(seen(await read({ [name]: MAIN })).scripts).toEqual([[name, MAIN]]);
});

test.each([true, false])('a name outside ASCII survives a zip (marked as UTF-8: %s)', async (useUnicodeFileNames) => {
  const input = await read({
    'a.zip': await zip({ 'größe/注文.js': ORDERS, 'main.js': MAIN }, { useUnicodeFileNames }),
  });
  expect(addresses(input)).toEqual(['größe/注文.js', 'main.js']);
});

test('a tar with pictures between large scripts is read to its end', async () => {
  const code = `a("${'x'.repeat(300_000)}")`;
  const contents = { '1.png': 'p', '2.js': code, '3.png': 'p'.repeat(100_000), '4.png': 'p', '5.js': code };
  const input = await read({ 'a.tgz': gzipSync(await tar(contents)) });
  expect(input.scripts.map(({ file }) => file.text.length)).toEqual([code.length, code.length]);
});

test('an archive that the app offers as a download is not part of it', async () => {
  const input = await read({ ...APP, 'downloads/sdk.zip': await zip({ 'sdk.js': 'fetch("/sdk")' }) });
  expect(seen(input)).toEqual(clean);
  expect(input.notes).toEqual([expect.stringContaining('downloads/sdk.zip')]);
});

test('a damaged compressed script is a gap, and the rest is read', async () => {
  const input = await read({ 'main.js': MAIN, 'orders.js.gz': gzipSync(ORDERS).subarray(0, 30) });
  expect(addresses(input)).toEqual(['main.js']);
  expect(input.gaps).toMatchObject([{ cause: 'unreadable', evidence: [{ file: 'orders.js.gz' }] }]);
});

describe('paths stay within the root', () => {
  test('../ and absolute names in a tar, and links', async () => {
    const file = (name: string) => ({ header: { name, size: bytes(ORDERS).length }, body: ORDERS });
    const link = { header: { name: 'link.js', size: 0, type: 'symlink' as const, linkname: '../outside.js' } };
    const input = await read({ 'a.tar': await packTar([file('../../up.js'), file('/root.js'), link]) });
    expect(input.paths).toEqual(['root.js', 'up.js']);
  });

  test('../ in a zip', async () => {
    const archive = Buffer.from(await zip({ 'xx/up.js': ORDERS, 'main.js': MAIN })).toString('latin1');
    const input = await read({ 'a.zip': Buffer.from(archive.replaceAll('xx/up.js', '../up.js'), 'latin1') });
    expect(input.paths).toEqual(['main.js', 'up.js']);
  });
});

describe('refuses with the cause', () => {
  test.each([
    ['nothing', async () => ({}), /is empty/],
    ['a PDF', async () => ({ 'spec.pdf': '%PDF-1.7\n' }), /^spec\.pdf is a PDF\./],
    ['a 7z', async () => ({ 'a.zip': Buffer.from('377abcaf271c0004', 'hex') }), /a 7z archive/],
    ['only pictures', async () => ({ 'a.svg': '<svg/>', 'b.css': 'a{}' }), /None of the 2 files/],
    ['a lone map', async () => ({ 'a.js.map': '{"version":3}' }), /together with its script/],
    ['an empty zip', async () => ({ 'a.zip': await zip({}) }), /holds no files/],
    ['an encrypted zip', async () => ({ 'a.zip': await zip(APP, { password: 'x' }) }), /a\.zip is encrypted/],
    ['a cut zip', async () => ({ 'a.zip': (await zip(APP)).subarray(0, 300) }), /damaged or incomplete zip/],
    ['a cut tar', async () => ({ 'a.tar': (await tar(APP)).subarray(0, 1560) }), /damaged or incomplete tar/],
    ['a cut tgz', async () => ({ 'a.tgz': gzipSync(await tar(APP)).subarray(0, 200) }), /a\.tgz is (a )?damaged/],
    ['a name with a line break', async () => ({ 'a\n\x1b[2J.pdf': '%PDF' }), /^a {2}\[2J\.pdf is a PDF/],
    [
      'a zip with one changed byte',
      async () => {
        const archive = Buffer.from(await zip(APP, { level: 0 }));
        archive.write('X', archive.indexOf('/api/orders'));
        return { 'a.zip': archive };
      },
      /damaged or incomplete zip/,
    ],
  ])('%s', async (_, make, message) => {
    expect(await refusal(read(await make()))).toMatch(message);
  });
});
