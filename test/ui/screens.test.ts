import { test } from 'vitest';
import { button, expectCodeAroundMark, expectText, goTo, panelOf, row, trySample, withBrowser } from './browser.ts';

const open = withBrowser();

test("the map leads to a screen's wireframe, and each part to its evidence", async () => {
  const page = await trySample(await open());
  await goTo(page, 'Screens');
  await page.getByRole('link', { name: 'Screen /equipment/new', exact: true }).click();
  await page
    .getByRole('group', { name: 'Wireframe' })
    .getByRole('link', { name: /^Serial number/ })
    .click();
  await expectText(panelOf(page), /serialNumber: required/);
  await expectCodeAroundMark(page);
});

test('a reply is a tree whose fields open their quotation, and sign-in has its steps', async () => {
  const page = await trySample(await open());
  await goTo(page, 'Calls');
  await row(page, /GET.*\/users\/me/).click();
  await button(panelOf(page), 'permissions').click();
  await expectText(panelOf(page).locator('.field-evidence'), /permissions/);
  await goTo(page, 'Roles');
  await page.getByText('Sign-in and session').click();
  await page.getByRole('link', { name: 'Sent', exact: true }).click();
  await expectText(panelOf(page), /In the header Authorization/);
});
