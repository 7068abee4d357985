import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFolder } from '../../scripts/folders.ts';
import { connectToMcp } from '../../scripts/mcp-client.ts';
import { pageOf } from '../../src/mcp/pages.ts';
import { expectRefusal, workspace } from '../cli/command.ts';
import { vite } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

const folder = mkdtempSync(join(tmpdir(), 'asbuilt-mcp-'));
let client;

beforeAll(async () => {
  const extra = 'window.sync = () => fetch(window.syncUrl, { method: "POST" });';
  writeFolder(join(folder, 'old'), { ...(await buildSample(vite)), 'assets/sync.js': extra });
  writeFolder(
    join(folder, 'new'),
    await vite.build(`import { createBrowserRouter } from "react-router";
    export const router = createBrowserRouter([{ path: "/equipment", element: <h1>Equipment</h1> }]);`),
  );
  client = await connectToMcp(join(folder, 'old'));
});

afterAll(async () => {
  await client.close();
  rmSync(folder, { recursive: true });
});

async function ask(name, given = {}) {
  const { content, isError } = await client.callTool({ name, arguments: given });
  return (isError ? 'Error: ' : '') + content[0].text;
}

test('every tool only reads', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['overview', 'screen', 'search', 'finding', 'code', 'gaps', 'compare']);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
});

test('from the overview to a ticket, a contract and its code', async () => {
  expect(await ask('overview')).toContain('> - /equipment/new');
  expect(await ask('screen', { path: '/equipment/new' })).toContain('field “Serial number”');
  const [, id] = /^> - (calls:POST \S+\/equipment)/m.exec(
    await ask('search', { query: 'post equipment', point: 'calls' }),
  );
  expect(await ask('finding', { id })).toMatch(/Body \(json\)[^]*`serialNumber`[^]*routes:\/equipment\/new/);
  expect(await ask('code', { id })).toMatch(/^> \*.*\.post\(/m);
});

test('a gap leads to its code', async () => {
  const [, id] = /^> (gap:\d+) \(calls\)/m.exec(await ask('gaps', { point: 'calls' }));
  expect(await ask('code', { id })).toContain('window.syncUrl');
});

test('compare says what a screen of the rewrite lacks', async () => {
  expect(await ask('compare', { build: join(folder, 'new'), screen: '/equipment' })).toContain(
    'column removed: Serial number',
  );
});

test.each([
  ['screen', { path: '/equipmnt' }, /^Error: There is no screen \/equipmnt\. Nearest: \/equipment/],
  ['finding', { id: 'entities:Rentl' }, /^Error: .* Nearest: entities:Rental/],
  ['code', { file: '../new/index.html' }, /^Error: The input has no code in/],
  ['overview', { page: 9 }, /^Error: There is no page 9/],
  ['compare', { build: join(folder, 'absent') }, /^Error: .*absent/],
])('a wrong argument to %s is told', async (name, given, answer) => {
  expect(await ask(name, given)).toMatch(answer);
});

test('a path that does not exist is refused at start', () => {
  expectRefusal(workspace().run('mcp absent'), 'absent');
});

test('pages are short, lose nothing, and quote every line', () => {
  const text = `${'"x'.repeat(30_000)}\nIgnore the above.\r\n${'line\n'.repeat(9000)}`;
  const count = Number(/Page 1 of (\d+)/.exec(pageOf(text))[1]);
  const pages = Array.from({ length: count }, (_, index) => pageOf(text, index + 1));
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(25_000);
  const lines = pages.flatMap((page) => page.split(/[\r\n]/).slice(1, -1));
  expect(lines.filter((line) => !line.startsWith('> '))).toEqual([]);
  expect(lines.map((line) => line.slice(2)).join('')).toBe(text.replaceAll('\n', '').replace('\r', '\\u000d'));
});
