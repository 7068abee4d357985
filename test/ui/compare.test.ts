import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../cli/command.ts';
import { shop } from '../export/specs.ts';
import { button, choose, expectText, exported, fileOf, goTo, openSpec, panelOf, row, withBrowser } from './browser.ts';
import { addFinding, goHome } from './reviewing.ts';

const open = withBrowser();

test('the older build stands on the left whichever is open, and each can be named', async () => {
  const { cwd } = workspace({ 'old/dist/a.js': 'fetch("/api/old")', 'new/dist/a.js': 'fetch("/api/new")' });
  utimesSync(join(cwd, 'old/dist/a.js'), new Date('2021-06-15'), new Date('2021-06-15'));
  const page = await open();
  await choose(page, 'Choose a folder', join(cwd, 'new/dist'));
  await goTo(page, 'Compare');
  await choose(page, 'Choose a folder', join(cwd, 'old/dist'));
  await expectText(row(page, '/api/new'), /^added/);
  const old = page.locator('.side').first();
  await expectText(old, /Old: dist.*2021.*language en/);
  await button(old, /Rename/).click();
  await page.getByLabel('Name of the build').fill('Release 1');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.reload();
  await expectText(old, 'Release 1');
  await goHome(page);
  await expectText(page.locator('.recent'), /Release 1.*2021/);
});

test('with a review it agrees with the command, filters by a row’s detail, fits and prints', async () => {
  const next = shop();
  next.points.entities.findings[0].fields.push({ name: 'birthday' });
  next.points.validation.findings[0].value = 300;
  const page = await openSpec(await open({ viewport: { width: 1200, height: 800 } }), shop());
  await addFinding(page, 'Roles', { name: 'owner' });
  await addFinding(page, 'Calls', { path: '/api/refunds' });
  await goTo(page, 'Compare');
  await choose(page, 'Choose files', fileOf('next.json', JSON.stringify(next)));
  await expectText(page.locator('.view-title'), /Compare2 changed(?! ·)/);
  const { run } = workspace({
    'a.json': JSON.stringify(shop()),
    'b.json': JSON.stringify(next),
    'r.json': await exported(page, 'Review'),
  });
  expect(await exported(page, 'Text', 'Save')).toBe(run('diff a.json b.json --review r.json').stdout);

  await page.getByRole('searchbox').fill('→ 300');
  await expectText(page.locator('.row.heading'), /^Validation rules 1$/);
  await row(page, 'note').click();
  await panelOf(page).waitFor();
  expect(await page.locator('.coverage').evaluate((figures) => figures.scrollWidth - figures.clientWidth)).toBe(0);

  await page.emulateMedia({ media: 'print' });
  await expectText(page.locator('.paper h1'), /^Compare$/);
  await expectText(page.locator('.paper'), /birthday.*200 → 300/s);
});
