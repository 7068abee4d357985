import { expect, test } from 'vitest';
import { POINT_TITLES } from '../../src/engine/spec/vocabulary.ts';
import { fromBase64, unpack } from '../../src/report/packing.ts';
import { EMPTY_REVIEW, printReview } from '../../src/review/review.ts';
import { workspace } from '../cli/command.ts';
import { error, shop, specWith } from '../export/specs.ts';
import { vite } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';
import {
  expectCodeAroundMark,
  expectText,
  goTo,
  opened,
  panelOf,
  POINT_LINKS,
  row,
  urlOfPage,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
const slotOf = (html, slot) => unpack(fromBase64(new RegExp(`id="${slot}">([^<]*)`).exec(html)[1]));
const reportOf = (spec) => workspace({ 'spec.json': JSON.stringify(spec) }).run('spec.json --format html').stdout;

test('the command line’s report opens from disk with every view and the code around its evidence', async () => {
  const { run, read } = workspace(await buildSample(vite));
  expect(run('. --out report.html').status).toBe(0);
  const page = await open({ url: urlOfPage(read('report.html')) });
  for (const title of POINT_LINKS) {
    await goTo(page, title);
    await page.keyboard.press('j');
    await expectCodeAroundMark(page);
  }
});

test('the report of a saved specification shows the quotations', async () => {
  const page = await open({ url: urlOfPage(reportOf(shop())) });
  await goTo(page, 'Errors');
  await row(page, 'Already paid').click({ position: { x: 4, y: 4 } });
  await expectText(panelOf(page), 'Only the quotation is at hand');
});

test('a report holds neither a key from the bundle nor the code of a rejected finding', async () => {
  const key = `sk_live_${'4eC39HqLyjWDarjtT1zdp7dc'.split('').reverse().join('')}`;
  const remarks = [{ id: 'calls:GET /api/hidden', label: '', status: 'rejected' }];
  const { run } = workspace({
    'app/a.js': `fetch("/api/pay",{headers:{"X-Key":"${key}"}})`,
    'app/b.js': 'fetch("/api/hidden")',
    'review.json': printReview({ ...EMPTY_REVIEW, remarks }),
  });
  const html = run('app --review review.json --format html').stdout;
  const content = JSON.stringify([await slotOf(html, 'spec'), await slotOf(html, 'excerpts')]);
  expect(content).toContain('••••');
  expect(content).not.toContain(key.slice(8));
  expect(content).not.toContain('/api/hidden');
});

test('printing lays out all nine points and every row, in light colours', async () => {
  const errors = Array.from({ length: 300 }, (_, index) => error(`Fault ${index}`));
  const page = await open({ url: urlOfPage(reportOf(specWith({ errors }))), colorScheme: 'dark' });
  await opened(page);
  const pdf = await page.pdf();
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length).toBeGreaterThan(6);

  await page.emulateMedia({ media: 'print' });
  await expectText(page.getByRole('heading', { level: 1 }), new RegExp(Object.values(POINT_TITLES).join('.*'), 's'));
  expect(await page.getByRole('row', { name: /Fault/ }).count()).toBe(300);
  expect(await page.getByRole('navigation').count()).toBe(0);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(255, 255, 255)');
});

test('a report that was cut short says so', async () => {
  const html = reportOf(shop());
  const page = await open({ url: urlOfPage(html.slice(0, html.indexOf('<script type="application/gzip" id="spec"'))) });
  await expectText(page.locator('body'), 'may have been cut short');
});
