import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packTar } from 'modern-tar';
import { expect, test } from 'vitest';
import { findFirefox } from '../../scripts/find-firefox.ts';
import { toJson } from '../../src/export/json.ts';
import { specOf } from '../support/analyse.ts';
import { vite } from '../support/bundlers.ts';
import { launchFirefox } from '../support/firefox.ts';
import { buildSample } from '../support/sample.ts';
import { APP_URL, expectSoon, folderWith } from './browser.ts';

const executable = findFirefox();
// As WebDriver spells them.
const ENTER = '\uE007';
const ESCAPE = '\uE00C';

test.skipIf(!executable)(
  'Firefox opens an app, shows evidence, keeps a review over a reload, and exports',
  async () => {
    const tab = await launchFirefox(executable);
    const see = (selector, text) => expectSoon(() => tab.text(selector)).toMatch(text);
    const expectExport = async (format, name, content) => {
      await tab.click('button', 'Export');
      await see('[role=menu]', format);
      await tab.click('[role=menuitem]', format);
      await expectSoon(() => readFileSync(join(tab.downloads, name), 'utf8')).toMatch(content);
      await see('[role=menu]', /^$/);
    };
    const openCall = async () => {
      await tab.click('.search-button');
      await see('[role=dialog]', 'Paths');
      await tab.type(`POST /api/v1/session${ENTER}`);
      await see('.panel h2', 'POST /api/v1/session');
      await see('[role=dialog]', /^$/);
    };
    const seeCodeAroundMark = () =>
      expectSoon(async () => (await tab.text('.code')).length - (await tab.text('mark')).length).toBeGreaterThan(20);

    const files = await buildSample(vite);
    const members = Object.entries(files).map(([name, body]) => ({
      header: { name, size: Buffer.byteLength(body) },
      body,
    }));
    await tab.goto(APP_URL);
    await see('h1', 'Read a shipped web app');
    await tab.setFiles('input[multiple]', [join(folderWith({ 'app.tar': await packTar(members) }), 'app.tar')]);
    await see('h1', 'Toolshed');
    await expectExport('Specification', 'toolshed-rental-desk.spec.json', toJson(await specOf(files)));

    await openCall();
    await seeCodeAroundMark();
    await tab.type(`nMoves to SSO.${ESCAPE}c`);
    await see('.top-bar', 'Saved');
    await tab.reload();
    await see('.panel textarea', 'Moves to SSO.');
    await seeCodeAroundMark();
    await expectExport('Markdown', 'toolshed-rental-desk.md', /Confirmed by the reviewer.*Moves to SSO/);

    await expectExport('HTML report', 'toolshed-rental-desk.html', /<\/html>\s*$/);
    await tab.goto(pathToFileURL(join(tab.downloads, 'toolshed-rental-desk.html')).href);
    await see('h1', 'Toolshed');
    await openCall();
    await see('.panel', 'Confirmed by the reviewerMoves to SSO.');
    await seeCodeAroundMark();
    expect(tab.faults).toEqual([]);
  },
);
