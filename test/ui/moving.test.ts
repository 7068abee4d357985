// The keyboard's focus, the back button, search and the roles, in lists of real length.
import { expect, test } from 'vitest';
import { call, error, gap, role, route, shop, specWith } from '../export/specs.ts';
import { button, expectSoon, expectText, goTo, openSpec, panelOf, withBrowser } from './browser.ts';
import { goHome, openFinding } from './reviewing.ts';

const open = withBrowser();
const PHONE = { viewport: { width: 390, height: 750 } };
const titleOf = (page) => panelOf(page).getByRole('heading', { level: 2 });
const focused = (page) => page.evaluate(() => document.activeElement.role ?? document.activeElement.tagName);
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

async function searchFor(page, query) {
  await button(page, 'Search').click();
  await page.getByRole('combobox', { name: 'Search everything' }).fill(query);
}

test('one Tab leads from a screen’s row to its panel, and Enter to its page, which names its tab and keeps its headings', async () => {
  const page = await openSpec(await open(), shop());
  await openFinding(page, 'Screens', '/orders/:id');
  await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('ASIDE');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expectSoon(() => page.title()).toBe('/orders/:id · Shop · asbuilt');
  const headings = await page.locator('.row.heading').allTextContents();
  expect(headings.length).toBeGreaterThan(4);
  await button(page, 'Certainty').click();
  expect(await page.locator('.row.heading').allTextContents()).toEqual(headings);
});

test('the arrows go on after following a link and after Cancel', async () => {
  const page = await openSpec(await open(), shop());
  await openFinding(page, 'Entities', /^Order/);
  await panelOf(page).getByRole('link', { name: 'Customer' }).first().click();
  await expectSoon(() => focused(page)).toBe('treegrid');
  await page.keyboard.press('ArrowDown');
  await expectText(titleOf(page), 'Order');
  await button(page, 'Add a finding').click();
  await button(page, 'Cancel').click();
  await expectSoon(() => focused(page)).not.toBe('BODY');
  await page.keyboard.press('ArrowUp');
  await expectText(titleOf(page), 'Customer');
  await page.keyboard.press('ArrowDown');
  await panelOf(page).getByRole('link', { name: '/orders/:id' }).click();
  await expectText(page.getByRole('heading', { level: 1 }), 'Screens');
});

test('on a phone the arrows work in an open finding, and one Back leaves the list after it is closed', async () => {
  const page = await openSpec(await open(PHONE), shop());
  await openFinding(page, 'Errors', 'Already paid');
  await expectSoon(() => focused(page)).toBe('ASIDE');
  await page.keyboard.press('ArrowDown');
  await expectText(titleOf(page), 'Could not load');
  await button(page, 'Close the details').click();
  expect(await focused(page)).toBe('treegrid');
  await page.evaluate(() => history.back());
  await expectText(page.locator('nav [aria-current]'), 'Overview');
});

test('Back returns to where a list was scrolled', async () => {
  const errors = many(500, (index) => error(`Fault ${index} ${'is long '.repeat(index % 20)}`));
  const page = await openSpec(await open(), specWith({ errors }));
  await goTo(page, 'Errors');
  const topRow = () => page.evaluate(() => document.elementFromPoint(400, 300).closest('.row')?.textContent);
  await page.getByRole('treegrid').hover();
  await page.mouse.wheel(0, 6000);
  await expectSoon(topRow).toMatch(/Fault 1\d\d/);
  await page.waitForTimeout(500);
  const left = await topRow();
  await goTo(page, 'Gaps');
  await page.goBack();
  await expectSoon(topRow).toBe(left);
});

test('search reaches every result, opens a folded group, and finds a note whose finding is gone', async () => {
  const calls = many(70, (index) => call('GET', `/api/things/{id}/part${100 + index}`));
  const review = { rejected: 0, orphans: [{ id: 'routes:/old', label: '/old', note: 'Ask billing' }] };
  const page = await openSpec(await open(), { ...specWith({ calls }), review });
  await goTo(page, 'Calls');
  await page.locator('.row.heading').click();
  await searchFor(page, 'things');
  for (let step = 0; step < 69; step++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectText(page.getByRole('row', { selected: true }), 'part169');

  await searchFor(page, 'https://app.example/api/things/7/part123?page=2');
  await expectText(page.getByRole('option', { selected: true }), 'part123');
  await page.getByRole('combobox', { name: 'Search everything' }).fill('billing');
  await page.keyboard.press('Enter');
  await expectText(panelOf(page), /\/old.*Ask billing/);
});

test('on a phone a result shows its whole path', async () => {
  const calls = [call('GET', '/api/admin/projects/{projectId}/features/{featureName}/environments/variants')];
  const page = await openSpec(await open(PHONE), specWith({ calls }));
  await searchFor(page, 'variants');
  expect(
    await page
      .getByRole('option')
      .locator('.line')
      .evaluate((line) => line.scrollWidth - line.clientWidth),
  ).toBe(0);
});

test.each([{}, PHONE])('every gate is reachable, by its role and by its screen, in %j', async (options) => {
  const routes = [route('/history'), route('/other')];
  const roles = [
    role('ADMIN', { routes: [routes[0].id, routes[1].id], controls: many(100, (index) => `Control ${index}`) }),
    ...many(40, (index) => role(`EDIT_${index}`, { controls: [`Edit ${index}`, `Save ${index}`] })),
    role('READ_LOGS', { routes: [routes[0].id] }),
  ];
  const page = await openSpec(await open(options), specWith({ routes, roles }));
  await goTo(page, 'Roles');
  const rows = page.locator('.matrix [role=row]:has([role=rowheader])');
  await expectSoon(() => rows.count()).toBe(182);
  const { height } = await page.getByRole('group', { name: 'What each one gates' }).boundingBox();
  expect(height / (await rows.nth(5).boundingBox()).height).toBeGreaterThan(6);

  await page.getByRole('searchbox').fill('/history');
  await expectText(page.locator('.view-title'), '2 of 42');
  expect(await rows.getByRole('cell').evaluateAll((cells) => cells.map(({ title }) => title))).toEqual([
    'Gated by ADMIN',
    'Gated by READ_LOGS',
  ]);
  await page.getByRole('searchbox').fill('');
  await page.getByRole('treegrid').press('End');
  await expectSoon(() => rows.locator('.selected').count()).toBe(1);
  await panelOf(page).getByRole('link', { name: '/history' }).click();
  await expectText(panelOf(page), /Who may open it.*ADMINREAD_LOGS/);
});

test('a gap’s link chooses its cause by name, and a rejected library leaves the overview', async () => {
  const gaps = [gap('calls', 'missing-chunk'), gap('calls', 'no-caller')];
  const page = await openSpec(await open(), { ...shop(), app: { name: 'Shop', stack: ['Vite'] }, gaps });
  await page.getByRole('link', { name: /Chunks missing/ }).click();
  await expectText(page.getByLabel('Show only').locator(':checked'), 'Chunks missing from the input');
  expect([await page.getByRole('searchbox').inputValue(), await page.locator('.row.heading').count()]).toEqual(['', 1]);
  await openFinding(page, 'Purpose', 'Vite');
  await page.keyboard.press('x');
  await goTo(page, 'Overview');
  expect(await page.locator('.stack').textContent()).not.toContain('Vite');
});

test('a long title leaves recent work legible', async () => {
  const page = await openSpec(await open(), specWith({ name: 'A very long title '.repeat(30) }));
  await goHome(page);
  expect((await page.locator('.recent').boundingBox()).height).toBeLessThan(70);
});

test('paper has the types of fields and the replies', async () => {
  const spec = shop();
  spec.points.calls.findings[0].reply = [{ name: 'count', type: 'number' }];
  const page = await openSpec(await open(), spec);
  await page.emulateMedia({ media: 'print' });
  await expectText(page.locator('.paper'), /Types: email: string.*Reply: count: number/s);
});
