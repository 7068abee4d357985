import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { POINT_TITLES, POINTS } from '../../src/engine/spec/vocabulary.ts';
import { toJson } from '../../src/export/json.ts';
import { toMarkdown } from '../../src/export/markdown/markdown.ts';
import { toOpenApi } from '../../src/export/openapi/openapi.ts';
import { toTypes } from '../../src/export/typescript/typescript.ts';
import { specOf } from '../support/analyse.ts';
import { vite } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';
import {
  button,
  expectSoon,
  expectCodeAroundMark,
  expectText,
  exported,
  goTo,
  panelOf,
  POINT_LINKS,
  row,
  trySample,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
const squeezed = (text) => text.replace(/\s/g, '');

async function compareVersions(page) {
  await goTo(page, 'Compare');
  await button(page, /second version/).click();
  await page.getByRole('treegrid', { name: 'Differences' }).waitFor();
}

test('every point of the sample has findings, and one key shows the exact code behind one', async () => {
  const spec = await specOf(await buildSample(vite));
  const page = await trySample(await open());
  await expectText(page.getByRole('heading', { level: 1 }), 'Toolshed');
  for (const [index, point] of POINTS.entries()) {
    const { findings } = spec.points[point];
    expect(findings.length, point).toBeGreaterThan(0);
    await page.keyboard.press(String(index + 1));
    await expectText(page.locator('.view-title'), `${POINT_TITLES[point]}${findings.length} finding`);
    await page.keyboard.press('j');
    await expectCodeAroundMark(page);
    const id = new URLSearchParams(page.url().split('?')[1]).get('finding');
    const [{ text }] = findings.find((finding) => finding.id === id).evidence;
    const marked = (await panelOf(page).locator('mark').allTextContents()).join('');
    expect(squeezed(marked).slice(0, text.length === 200 ? squeezed(text).length : undefined), id).toBe(squeezed(text));
  }
});

test('the sample has its diagrams, its matrix and a page for a screen', async () => {
  const page = await trySample(await open());
  await goTo(page, 'Entities');
  await page
    .getByRole('group', { name: 'Relations between entities' })
    .getByRole('link', { name: 'Customer', exact: true })
    .click();
  await expectText(panelOf(page), /email/);
  await goTo(page, 'States');
  await expectText(page.getByRole('group', { name: /^Transitions of/ }), /checked_out/);
  await goTo(page, 'Roles');
  await expectText(page.getByRole('table', { name: 'Roles against what they gate' }), /\/admin\/staff/);
  await goTo(page, 'Screens');
  await page.getByRole('link', { name: 'Open the page of /login' }).click();
  await expectText(page.getByRole('treegrid', { name: 'What this screen uses' }), /POST \/api\/v1\/session.*password/s);
});

test('every export is what the library writes', async () => {
  const spec = await specOf(await buildSample(vite));
  const page = await trySample(await open());
  expect(await exported(page, 'Specification')).toBe(toJson(spec));
  expect(await exported(page, 'Markdown')).toBe(toMarkdown(spec));
  expect(await exported(page, 'OpenAPI 3.1')).toBe(toOpenApi(spec));
  expect(await exported(page, 'TypeScript')).toBe(toTypes(spec));
});

test('comparing the two versions shows coverage and the evidence of both sides, also after a reload', async () => {
  const page = await trySample(await open());
  await compareVersions(page);
  await expectText(row(page, '/api/v1/depots'), /^added/);
  await expectText(row(page, '/api/v1/reports/revenue'), /^removed/);
  const [, covered, total] = /(\d+) of (\d+)/.exec(await button(page, /^Calls/).innerText());
  expect(total - covered).toBe(1);

  await row(page, /changed.*password/).click();
  await page.reload();
  await expectSoon(() => panelOf(page).locator('.code').allTextContents()).toEqual([
    expect.stringContaining('min(8,'),
    expect.stringContaining('min(12,'),
  ]);
  expect(await exported(page, 'Markdown', 'Save')).toContain('/api/v1/depots');
  await button(page, 'Swap old and new').click();
  await expectText(row(page, '/api/v1/depots'), /^removed/);
});

test.each(['light', 'dark'])('axe finds nothing serious in any view in the %s theme', async (colorScheme) => {
  const page = await open({ colorScheme, reducedMotion: 'reduce' });
  const violations = [];
  const audit = async (view) => {
    const result = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = result.violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    violations.push(...serious.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary}`));
  };
  const auditOver = async (view) => {
    await page.getByRole('dialog').waitFor();
    await audit(view);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  await audit('start');
  await trySample(page);
  await audit('overview');
  for (const [index, title] of POINT_LINKS.entries()) {
    await goTo(page, title);
    await page.keyboard.press('j');
    await page.keyboard.press(index % 2 === 0 ? 'c' : 'x');
    await audit(title);
  }
  await button(page, 'Add a finding').click();
  await auditOver('adding');
  await button(page, 'Add files to this work').click();
  await auditOver('adding files');
  await button(page, /^Rename the build/).click();
  await auditOver('renaming');
  await page.keyboard.press('/');
  await page.getByRole('combobox', { name: 'Search everything' }).fill('rental');
  await auditOver('search');
  await button(page, 'Export').click();
  await auditOver('export menu');
  await goTo(page, 'Screens');
  await page.getByRole('link', { name: 'Open the page of /login' }).click();
  await audit('screen');
  for (const title of ['Gaps', 'Review', 'Compare']) {
    await goTo(page, title);
    await audit(title);
  }
  await compareVersions(page);
  await page.keyboard.press('j');
  await audit('comparison');
  await page.getByRole('link', { name: /open another app/ }).click();
  await page.getByRole('heading', { name: 'Recent work' }).waitFor();
  await audit('recent work');
  expect(violations).toEqual([]);
});

test('at a phone’s width no view is wider than the screen', async () => {
  const page = await open({ viewport: { width: 360, height: 700 } });
  const tooWide = () =>
    page
      .locator('html, header, main, .panel-body, .table')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className));
  expect(await tooWide()).toEqual([]);
  await trySample(page);
  for (const title of ['Overview', ...POINT_LINKS, 'Gaps', 'Review', 'Compare']) {
    await goTo(page, title);
    expect(await tooWide(), title).toEqual([]);
    await page.keyboard.press('j');
    expect(await tooWide(), title).toEqual([]);
  }
});
