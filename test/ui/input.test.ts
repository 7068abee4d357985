import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import { packTar } from 'modern-tar';
import { expect, onTestFinished, test } from 'vitest';
import { readFolder } from '../../scripts/folders.ts';
import { ROOT } from '../../scripts/paths.ts';
import { SMALLEST_FOR_THREADS } from '../../src/engine/syntax/parse/in-parallel.ts';
import { EMPTY_REVIEW, printReview } from '../../src/review/review.ts';
import { shop } from '../export/specs.ts';
import { specOf } from '../support/analyse.ts';
import { vite } from '../support/bundlers.ts';
import { startSampleServer } from '../support/sample-server.ts';
import {
  APP_URL,
  button,
  choose,
  drop,
  expectSoon,
  expectText,
  exported,
  fileOf,
  folderWith,
  goTo,
  opened,
  panelOf,
  row,
  trySample,
  withBrowser,
} from './browser.ts';

const open = withBrowser();

const SOURCES = {
  'api.js':
    'export function send(path) {\n  // Talks to the order service.\n  return fetch("/api" + path, { method: "POST" });\n}',
  'main.js':
    'import { send } from "./api.js";\nexport const cancelOrder = (orderId) => send(`/orders/${orderId}/cancel`);',
};

async function zipOf(files) {
  const writer = new ZipWriter(new BlobWriter());
  for (const [path, text] of Object.entries(files)) await writer.add(path, new TextReader(text));
  return (await writer.close()).arrayBuffer();
}

async function tgzOf(files) {
  return gzipSync(
    await packTar(
      Object.entries(files).map(([name, body]) => ({ header: { name, size: Buffer.byteLength(body) }, body })),
    ),
  );
}

function harOf(files) {
  const entries = Object.entries(files).map(([path, text]) => ({
    request: { method: 'GET', url: `https://shop.example/${path}`, headers: [] },
    response: { status: 200, headers: [], content: { mimeType: 'text/javascript', size: text.length, text } },
  }));
  return JSON.stringify({ log: { version: '1.2', entries } });
}

async function openCall(page) {
  await opened(page);
  await goTo(page, 'Calls');
  await row(page, /POST \/api\/orders\/\{\w+\}\/cancel/).click();
}

test.each([
  ['a dropped folder', (page, files) => drop(page, folderWith(files))],
  ['a picked folder', (page, files) => choose(page, 'Choose a folder', folderWith(files))],
  [
    'a dropped zip',
    async (page, files) => drop(page, join(folderWith({ 'a.zip': Buffer.from(await zipOf(files)) }), 'a.zip')),
  ],
  ['a tarball', async (page, files) => choose(page, 'Choose files', fileOf('a.tgz', await tgzOf(files)))],
  ['a HAR', (page, files) => choose(page, 'Choose files', fileOf('a.har', harOf(files)))],
])('%s is analysed, and its evidence opens after a reload', async (_, give) => {
  const page = await open();
  await give(page, await vite.build(SOURCES));
  await openCall(page);
  await expectText(panelOf(page).locator('.code'), /export/);
  await page.reload();
  await expectText(panelOf(page).locator('.code'), /export/);
});

test('on a static host the app works, takes a dropped folder, and its policy refuses a request', async () => {
  const server = await startSampleServer(readFolder(join(ROOT, 'dist/web')));
  onTestFinished(() => server.close());
  const page = await open({ url: server.url, expected: [/\/probe/] });
  expect(
    await page.evaluate(() =>
      fetch('/probe').then(
        () => 'sent',
        (error) => error.name,
      ),
    ),
  ).toBe('TypeError');
  await drop(page, folderWith(await vite.build(SOURCES)));
  await openCall(page);
});

test('with a source map, evidence shows the original source and each step', async () => {
  const page = await open();
  await choose(page, 'Choose a folder', folderWith(await vite.build(SOURCES, { sourceMaps: true })));
  await openCall(page);
  const code = panelOf(page).locator('.code');
  await button(panelOf(page).locator('.steps'), /orders/)
    .first()
    .click();
  await expectText(code, 'cancelOrder = (orderId)');
  await button(panelOf(page).locator('.steps'), /fetch/).first().click();
  await expectText(code, '// Talks to the order service.');
  await button(panelOf(page), 'Shipped').click();
  await expectSoon(() => code.textContent()).not.toContain('Talks to');
  await page.reload();
  await expectSoon(() => button(panelOf(page), 'Shipped').getAttribute('aria-pressed')).toBe('true');
});

test.each([
  ['a PDF', fileOf('paper.pdf', '%PDF-1.7\n\0\0'), /PDF/],
  ['a damaged zip', fileOf('site.zip', 'PK\x03\x04 and no more'), /site\.zip.*(damaged|cut)/],
  ['a cut specification', fileOf('spec.json', JSON.stringify(shop()).slice(0, 500)), /cut short/],
  ['a review', fileOf('review.json', printReview(EMPTY_REVIEW)), /is a review/],
])('%s is refused with its cause, and the page goes on', async (_, file, cause) => {
  const page = await open();
  await choose(page, 'Choose files', file);
  await expectText(page.getByRole('alert'), cause);
  await trySample(page);
});

test('an app that is large enough for several parsing workers gives the same specification', async () => {
  const filler = (name) =>
    Array.from({ length: 30_000 }, (_, index) => `function ${name}${index}(e){return e+${index}}`).join(';');
  const files = Object.fromEntries(
    'abcdef'.split('').map((name) => [`${name}.js`, `${filler(name)};fetch("/api/${name}")`]),
  );
  const page = await open();
  await choose(page, 'Choose a folder', folderWith(files));
  const spec = JSON.parse(await exported(page, 'Specification'));
  expect(spec.input.characters).toBeGreaterThan(SMALLEST_FOR_THREADS);
  expect(spec.points.calls.findings).toHaveLength(6);
  expect(spec).toEqual(await specOf(files));
});

test('cancelling ends the worker and keeps nothing', async () => {
  // The worker is never handed its files, so it cannot finish before the click.
  const page = await open({ prepare: () => void (Worker.prototype.postMessage = () => {}) });
  await button(page, 'Try the sample').click();
  await page.getByRole('progressbar', { name: 'Reading files' }).waitFor();
  await expectSoon(() => page.workers().length).toBeGreaterThan(0);
  await button(page, 'Cancel').click();
  await expectText(page.getByRole('status'), 'cancelled');
  await expectSoon(() => page.workers().length).toBe(0);
  expect(page.url()).toBe(APP_URL);
  expect(await page.getByRole('heading', { name: 'Recent work' }).count()).toBe(0);
});
