// The main flow in a stock Firefox, driven over WebDriver BiDi.
import { join } from 'node:path';
import { packTar } from 'modern-tar';
import { firefox } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../../scripts/find-firefox.ts';
import { specOf } from '../support/analyse.ts';
import { vite } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';
import { APP_URL, urlOfPage, expectCodeAroundMark, expectText, exported, folderWith, panelOf } from './browser.ts';
import { openFinding, remarksOf, saved, writeNote } from './reviewing.ts';

const executablePath = findFirefox();

test.skipIf(!executablePath)(
  'Firefox opens an app, shows its evidence, keeps a review over a reload, and exports it',
  async () => {
    const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, headless: true });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(90_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(APP_URL);

    const files = await buildSample(vite);
    const archive = await packTar(
      Object.entries(files).map(([name, body]) => ({ header: { name, size: Buffer.byteLength(body) }, body })),
    );
    await page.locator('input[multiple]').setInputFiles(join(folderWith({ 'app.tar': archive }), 'app.tar'));
    await expectText(page.getByRole('heading', { level: 1 }), 'Toolshed');
    expect(JSON.parse(await exported(page, 'Specification'))).toEqual(await specOf(files));

    await writeNote(page, 'Calls', 'POST /api/v1/session', 'Moves to SSO.');
    await expectCodeAroundMark(page);
    await page.keyboard.press('c');
    await saved(page);
    await page.reload();
    await expectCodeAroundMark(page);
    expect(await remarksOf(page)).toMatchObject([{ status: 'confirmed', note: 'Moves to SSO.' }]);
    expect(await exported(page, 'Markdown')).toContain('Moves to SSO.');

    await page.goto(urlOfPage(await exported(page, 'HTML report')));
    await openFinding(page, 'Calls', 'POST /api/v1/session');
    await expectText(panelOf(page), 'Confirmed by the reviewerMoves to SSO.');
    expect(faults).toEqual([]);
  },
);
