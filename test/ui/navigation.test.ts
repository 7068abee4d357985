import { expect, test } from 'vitest';
import { AWKWARD, error, gap, shop, specOfTexts, specWith } from '../export/specs.ts';
import {
  button,
  expectSoon,
  expectText,
  exported,
  goTo,
  opened,
  openSpec,
  panelOf,
  POINT_LINKS,
  row,
  urlOfPage,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
const titleOf = (page) => panelOf(page).getByRole('heading', { level: 2 });

test('search and links lead to findings, and the address survives reload and the back button', async () => {
  const page = await openSpec(await open(), shop());
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('already');
  await page.keyboard.press('Enter');
  await expectText(titleOf(page), 'Already paid');
  await panelOf(page).getByRole('link', { name: /POST/ }).click();
  await panelOf(page).getByRole('link', { name: 'cashier' }).click();
  await expectText(page.getByRole('heading', { level: 1 }), 'Roles');

  await page.reload();
  await expectText(titleOf(page), 'cashier');
  await page.goBack();
  await expectText(page.getByRole('row', { selected: true }), '/pay');
  await page.goBack();
  await expectText(titleOf(page), 'Already paid');
  await page.keyboard.press('Escape');
  await panelOf(page).waitFor({ state: 'detached' });
});

test('a long table draws few rows, and sorts, filters and moves by keyboard', async () => {
  const errors = Array.from({ length: 3000 }, (_, index) => error(`Fault ${index}`));
  const page = await openSpec(await open(), specWith({ errors }));
  await goTo(page, 'Errors');
  await page.keyboard.press('End');
  await expectText(page.getByRole('row', { selected: true }), 'Fault 2999');
  expect(await page.getByRole('row').count()).toBeLessThan(60);
  await page.keyboard.press('ArrowUp');
  await expectText(titleOf(page), 'Fault 2998');

  await page.keyboard.press('f');
  await page.keyboard.type('fault 200');
  await button(page, 'Message').click();
  await button(page, 'Message').click();
  await expectSoon(page.url.bind(page)).toContain('sort=-Message');
  await page.reload();
  await expectText(page.locator('.view-title'), '13 of 3,000 findings');
  await expectText(row(page, 'Fault'), 'Fault 2200');
  await page.getByRole('searchbox').fill('no such thing');
  await button(page, 'Clear the filter').click();
  await row(page, 'Fault').waitFor();
});

test('the arrow keys fold and unfold the route tree', async () => {
  const page = await openSpec(await open(), shop());
  await goTo(page, 'Screens');
  await row(page, '/orders/:id').click();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await row(page, '/orders/:id').waitFor({ state: 'detached' });
  await page.keyboard.press('ArrowRight');
  await expectSoon(() => row(page, '/orders/:id').getAttribute('aria-level')).toBe('2');
});

test('what is not shown says why, and gaps say what would close them', async () => {
  const gaps = [gap('calls', 'missing-chunk', { reason: 'admin.js is absent.', remedy: 'Give the whole folder.' })];
  const page = await openSpec(await open(), specWith({ gaps }));
  await expectText(page.getByRole('main').getByRole('link', { name: /Roles/ }), 'not shownNo code has any.');
  await page.getByRole('link', { name: /Chunks missing from the input Give the whole folder/ }).click();
  await row(page, 'admin.js is absent.').click();
  await expectText(panelOf(page), 'Give the whole folder.');
  await goTo(page, 'Calls');
  await expectText(page.getByRole('main'), /1 gap may hide more.*Not shownNo code has any/);
});

test('markup in a finding stays text in every view, and in the report', async () => {
  const markup = '</script><img src=x onerror=alert(1)>';
  const page = await openSpec(await open(), specOfTexts(AWKWARD));
  const report = await open({ url: urlOfPage(await exported(page, 'HTML report')) });
  await opened(report);
  for (const shown of [page, report]) {
    for (const title of [...POINT_LINKS, 'Gaps']) {
      await goTo(shown, title);
      await shown.getByRole('searchbox').fill('onerror');
      await row(shown, markup).click({ position: { x: 4, y: 4 } });
      await expectText(panelOf(shown), markup);
      expect(await shown.locator('img').count(), title).toBe(0);
    }
  }
});

test('the chosen theme outlasts a reload', async () => {
  const page = await open({ colorScheme: 'light' });
  await button(page, 'Use the dark theme').click();
  await page.reload();
  await button(page, 'Use the light theme').waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(22, 24, 29)');
});
