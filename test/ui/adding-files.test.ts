// Several inputs as one app, read as the command line reads them.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EMPTY_REVIEW, printReview } from '../../src/review/review.ts';
import { workspace } from '../cli/command.ts';
import { shop } from '../export/specs.ts';
import {
  button,
  choose,
  drop,
  expectText,
  exported,
  fileOf,
  folderWith,
  goTo,
  openSpec,
  withBrowser,
} from './browser.ts';
import { goHome, saved, writeNote } from './reviewing.ts';

const open = withBrowser();

const SCRIPT = 'fetch("/api/orders").then(r=>r.json());';
const HAR = JSON.stringify({
  log: {
    version: '1.2',
    entries: ['orders', 'stock'].map((name) => ({
      request: { method: 'GET', url: `https://shop.example/api/${name}`, headers: [] },
      response: { status: 200, headers: [], content: { mimeType: 'application/json', text: '{"total":1}' } },
    })),
  },
});
const FILES = { 'dist/main.js': SCRIPT, 'session.har': HAR };
const specIn = async (page) => JSON.parse(await exported(page, 'Specification'));
const analyse = (page) => button(page.getByRole('dialog'), 'Analyse').click();

/** A tar of one file in the oldest format, which has no signature. */
function v7Tar(name, text) {
  const tar = Buffer.alloc(512 * 4);
  const fields = {
    0: name,
    100: '0000644',
    124: text.length.toString(8).padStart(11, '0'),
    136: '0'.repeat(11),
    148: ' '.repeat(8),
    156: '0',
  };
  for (const [at, value] of Object.entries(fields)) tar.write(value, Number(at));
  tar.write(
    `${tar
      .reduce((sum, byte) => sum + byte)
      .toString(8)
      .padStart(6, '0')}\0`,
    148,
  );
  tar.write(text, 512);
  return tar;
}

test.each([
  ['a folder and a HAR', FILES, 'dist session.har', 2],
  [
    'a project and a HAR named .json',
    { 'shop/package.json': '{}', 'shop/dist/main.js': SCRIPT, 'session.json': HAR },
    'shop session.json',
    2,
  ],
  ['a v7 tar', { 'old.tar': v7Tar('main.js', SCRIPT) }, 'old.tar', 1],
])('the page and the command read %s alike', async (_, files, line, calls) => {
  const { cwd, run } = workspace(files);
  const page = await open();
  await drop(page, ...line.split(' ').map((name) => join(cwd, name)));
  const spec = await specIn(page);
  expect(spec.points.calls.findings).toHaveLength(calls);
  expect(spec).toEqual(JSON.parse(run(`${line} --format json`).stdout));
});

test('a specification is refused with a HAR, and opens with its review', async () => {
  const spec = fileOf('spec.json', JSON.stringify(shop()));
  const page = await open();
  await choose(page, 'Choose files', [spec, fileOf('session.har', HAR)]);
  await expectText(page.getByRole('alert'), 'spec.json is a saved specification, so give it alone');
  await choose(page, 'Choose files', [
    spec,
    fileOf('review.json', printReview({ ...EMPTY_REVIEW, purpose: 'A till.' })),
  ]);
  await expectText(page.getByRole('main'), 'A till.');
});

test('a folder and a HAR are chosen together', async () => {
  const folder = folderWith(FILES);
  const page = await open();
  await button(page, 'Choose both').click();
  await choose(page, 'Add a folder', join(folder, 'dist'));
  await choose(page, 'Add files', join(folder, 'session.har'));
  await analyse(page);
  expect((await specIn(page)).points.calls.findings.map(({ seenIn }) => seenIn)).toEqual(['both', 'traffic']);
});

test.each([false, true])(
  'a HAR dropped on an open work is added to it with its review (after a reload: %s)',
  async (reloaded) => {
    const folder = folderWith(FILES);
    const page = await open();
    await choose(page, 'Choose a folder', join(folder, 'dist'));
    await writeNote(page, 'Calls', '/api/orders', 'Mine');
    await saved(page);
    if (reloaded) await page.reload();
    await goTo(page, 'Overview');
    await drop(page, join(folder, 'session.har'));
    await expectText(page.getByRole('dialog'), reloaded ? 'add its folder or archive again' : /dist.*session.har/);
    if (reloaded) await choose(page, 'Add a folder', join(folder, 'dist'));
    await analyse(page);
    await expectText(page.getByRole('status'), 'Took in 1 remark');
    expect((await specIn(page)).points.calls.findings).toMatchObject([
      { seenIn: 'both', review: { note: 'Mine' } },
      { seenIn: 'traffic' },
    ]);
  },
);

test('a review dropped on an open work is taken in', async () => {
  const page = await openSpec(await open(), shop());
  await drop(page, join(folderWith({ 'r.json': printReview({ ...EMPTY_REVIEW, purpose: 'A till.' }) }), 'r.json'));
  await expectText(page.getByRole('main'), 'A till.');
});

test('an analysis outlasts a second Enter and a visit to recent work', async () => {
  const page = await openSpec(await open(), shop());
  await goHome(page);
  await page.evaluate(() => {
    const post = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (...message) {
      globalThis.release = () => post.apply(this, message);
    };
  });
  await button(page, 'Try the sample').press('Enter');
  await page.waitForFunction(() => globalThis.release !== undefined);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: /Shop/ }).click();
  await expectText(page.getByRole('status'), 'Analysing sample');
  await page.evaluate(() => void globalThis.release());
  await page.getByRole('link', { name: 'Open it' }).click();
  await expectText(page.getByRole('heading', { level: 1 }), 'Toolshed');
});

test('the page and the command take the same word on which files are libraries', async () => {
  const files = { 'dist/main.js': SCRIPT, 'dist/kit.js': 'window.kit=function(){return fetch("/kit/licence")};' };
  const pathsOf = (spec) => spec.points.calls.findings.map(({ path }) => path);
  const { run } = workspace(files);
  const [guessed, told] = ['', ' --library-code kit.js'].map((flag) =>
    JSON.parse(run(`dist --format json${flag}`).stdout),
  );
  expect([pathsOf(guessed), pathsOf(told)]).toEqual([['/api/orders', '/kit/licence'], ['/api/orders']]);

  const page = await open();
  await page.getByText('Say which files').click();
  await page.getByLabel('Library code').fill('vendor.js kit.js');
  await drop(page, join(folderWith(files), 'dist'));
  await page.getByRole('navigation').waitFor();
  expect((await specIn(page)).points.calls).toEqual(told.points.calls);
});
