// Drives the built web app from disk, as a user does. `npm test` builds it first; on its own, run `npm run build`.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { writeFolder } from '../../scripts/folders.ts';
import { ROOT } from '../../scripts/paths.ts';
import { launchChromium } from '../../scripts/launch-chromium.ts';

export const APP_URL = pathToFileURL(join(ROOT, 'dist/web/index.html')).href;
export const POINT_LINKS = [
  'Purpose',
  'Screens',
  'Entities',
  'States',
  'Validation',
  'Roles',
  'Calls',
  'Errors',
  'Constants',
];

const PATIENCE_MS = 90_000;

/**
 * Returns what opens a page in a fresh profile. Every test that uses it also fails on a request to anything but the
 * page itself, on an error or policy violation in the console, and on a dialog that markup might open.
 */
export function withBrowser() {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  return async ({ url = APP_URL, prepare, expected = [], ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on('request', (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
        faults.push(`request to ${request.url()}`);
    });
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('dialog', (dialog) => {
      if (dialog.type() !== 'beforeunload') faults.push(`dialog: ${dialog.message()}`);
      void dialog.accept();
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)))).toEqual([]);
    });
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'asbuilt-ui-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFolder(folder, files);
  return folder;
}

export const expectSoon = (read) => expect.poll(read, { timeout: PATIENCE_MS });
export const expectText = (locator, text) =>
  expectSoon(async () => (await locator.allTextContents()).join('\n')).toMatch(text);

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const panelOf = (page) => page.getByRole('complementary', { name: 'Details' });
export const row = (page, text) =>
  page.getByRole('treegrid').locator('.row:not(.head, .heading)').filter({ hasText: text }).first();
export const opened = (page) => page.getByRole('navigation').waitFor();

export async function goTo(page, title) {
  await page.getByRole('navigation').getByRole('link', { name: title }).click();
  await expectText(page.locator('nav [aria-current]'), title);
}

export async function trySample(page) {
  await button(page, 'Try the sample').click();
  await opened(page);
  return page;
}

export async function choose(page, name, paths) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(paths);
}

/** Drops real files from disk, as the system's file manager does. */
export async function drop(page, ...files) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
}

export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const fileOf = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export async function openSpec(page, spec) {
  await choose(page, 'Choose files', fileOf('app.spec.json', JSON.stringify(spec)));
  await opened(page);
  return page;
}

export async function exported(page, format, menu = 'Export') {
  await button(page, menu).click();
  return downloaded(page, () => page.getByRole('menuitem', { name: format, exact: true }).click());
}

export const urlOfPage = (html) => pathToFileURL(join(folderWith({ 'report.html': html }), 'report.html')).href;

/** Waits until the evidence shows more than its own quotation. */
export async function expectCodeAroundMark(page) {
  const lengthOf = async (selector) => (await panelOf(page).locator(selector).allTextContents()).join('').length;
  await expectSoon(async () => (await lengthOf('.code')) - (await lengthOf('mark'))).toBeGreaterThan(20);
}
