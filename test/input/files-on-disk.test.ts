import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listFiles, writeFolder } from '../../scripts/folders.ts';
import { readInput } from '../../src/engine/input/read-input.ts';
import { filesAt } from '../../src/node/files.ts';
import { APP, MAIN, addresses, entry, har, refusal, renamed, tar, zip, type Contents } from './fixtures.ts';

function folderWith(contents: Contents) {
  const root = mkdtempSync(join(tmpdir(), 'asbuilt-input-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFolder(root, contents);
  return root;
}

const readAt = async (root: string, ...paths: string[]) =>
  readInput(await filesAt(paths.map((path) => join(root, path))));
const DIST = renamed(APP, (path) => `dist/${path}`);

test('paths start at the folder that was given, with a recording beside it too', async () => {
  const root = folderWith({ ...DIST, 'elsewhere/session.har': har(entry('GET /api/orders')) });
  const input = await readAt(root, 'dist', 'elsewhere/session.har');
  expect(addresses(input)).toEqual(['assets/main.js', 'assets/orders.js']);
  expect(input.traffic?.exchanges).toMatchObject([{ recording: 'session.har' }]);
});

test('a saved page and its folder keep their names', async () => {
  const root = folderWith({
    'Shop.html': '<title>Shop</title>',
    'Shop_files/main.js.download': MAIN,
    'other.js': MAIN,
  });
  expect(addresses(await readAt(root, 'Shop.html', 'Shop_files'))).toEqual(['Shop_files/main.js']);
});

test('a saved page brings its folder', async () => {
  const root = folderWith({
    'Shop.html': '<title>Shop</title>',
    'Shop_files/main.js.download': MAIN,
    'other.js': MAIN,
  });
  expect(addresses(await readAt(root, 'Shop.html'))).toEqual(['Shop_files/main.js']);
});

test('links that loop, break or leave the folder are not followed', async () => {
  const root = folderWith({ ...DIST, 'private/keys.js': 'var key', 'dist-private/keys.js': 'var key' });
  symlinkSync(join(root, 'private'), join(root, 'dist/outside'));
  symlinkSync(join(root, 'dist-private/keys.js'), join(root, 'dist/keys.js'));
  symlinkSync('..', join(root, 'dist/assets/up'));
  symlinkSync('self.js', join(root, 'dist/self.js'));
  symlinkSync('gone.js', join(root, 'dist/broken.js'));
  symlinkSync('assets', join(root, 'dist/again'));
  symlinkSync('assets/orders.js', join(root, 'dist/inside.js'));
  expect(addresses(await readAt(root, 'dist'))).toEqual(['assets/main.js', 'assets/orders.js', 'inside.js']);
});

test('reading an archive writes nothing', async () => {
  const root = folderWith({ 'in/a.tar': await tar({ '../escaped.js': MAIN }) });
  expect(addresses(await readAt(root, 'in/a.tar'))).toEqual(['escaped.js']);
  expect(listFiles(root)).toEqual(['in/a.tar']);
});

test('files larger than one chunk are read through from disk', async () => {
  const code = `var a="${'é'.repeat(1_500_000)}"`;
  const root = folderWith({ 'a.zip': await zip({ 'a.js': code }, { level: 0 }), 'a.tar': await tar({ 'a.js': code }) });
  for (const name of ['a.zip', 'a.tar']) expect((await readAt(root, name)).scripts[0]?.file.text === code).toBe(true);
});

test('an empty folder and a path that does not exist are refused', async () => {
  const root = folderWith({});
  expect(await refusal(readAt(root, '.'))).toMatch(/is empty/);
  expect(await refusal(readAt(root, 'nowhere'))).toMatch(/nowhere does not exist/);
});
