import { expect, test } from 'vitest';
import { workspace } from '../cli/command.ts';
import { shop } from '../export/specs.ts';
import {
  button,
  choose,
  expectCodeAroundMark,
  expectSoon,
  expectText,
  exported,
  fileOf,
  goTo,
  openSpec,
  panelOf,
  row,
  trySample,
  urlOfPage,
  withBrowser,
} from './browser.ts';
import { goHome, remarksOf, saved, secondTab, storedReview, writeNote } from './reviewing.ts';

const open = withBrowser();

test('a review outlasts a reload, and the exports, the report and the command line honour it', async () => {
  const page = await trySample(await open());
  const plain = await exported(page, 'Specification');
  await writeNote(page, 'Calls', 'POST /api/v1/session', 'Moves to <b>SSO</b>.');
  await button(panelOf(page), 'Confirm').click();
  await button(panelOf(page), 'Rename').click();
  await page.keyboard.type('signIn');
  await page.getByRole('searchbox').fill('revenue');
  await row(page, '/reports/revenue').click();
  await page.keyboard.press('x');
  await button(page, 'Add a finding').click();
  await page.getByLabel('Path').fill('/api/v1/invoices/:id');
  await page.keyboard.press('Enter');
  await expectText(panelOf(page), 'reviewer’s own');
  await goTo(page, 'Purpose');
  await page.getByLabel('The purpose in your own words').fill('Rents out tools.');
  await saved(page);

  await page.reload();
  await expectText(page.getByRole('navigation'), /4 of \d+ reviewed/);
  const reviewed = await exported(page, 'Specification');
  const { calls, purpose } = JSON.parse(reviewed).points;
  expect(calls.findings.filter(({ review }) => review).map(({ path, review }) => [path, review])).toEqual([
    ['/api/v1/session', { status: 'confirmed', name: 'signIn', note: 'Moves to <b>SSO</b>.' }],
    ['/api/v1/invoices/{id}', { status: 'added' }],
  ]);
  const { review: summary, ...rest } = JSON.parse(reviewed);
  expect(JSON.stringify(rest)).not.toContain('calls:GET /api/v1/reports/revenue');
  expect(summary.rejections.map(({ id }) => id)).toEqual(['calls:GET /api/v1/reports/revenue']);
  expect(purpose.findings[0].text).toBe('Rents out tools.');
  expect(Object.keys(JSON.parse(await exported(page, 'OpenAPI 3.1')).paths)).not.toContain('/api/v1/reports/revenue');

  const { run } = workspace({ 'spec.json': plain, 'review.json': await exported(page, 'Review') });
  expect(JSON.parse(run('spec.json --review review.json --format json').stdout)).toEqual(JSON.parse(reviewed));

  const report = await open({ url: urlOfPage(await exported(page, 'HTML report')) });
  await expectText(report.getByRole('main'), 'Rents out tools.');
  await goTo(report, 'Review');
  await expectText(report.getByRole('main'), '1 rejected and left out');
  await row(report, 'signIn').click();
  await expectText(panelOf(report), 'Confirmed by the reviewerMoves to <b>SSO</b>.');
  await expectCodeAroundMark(report);
  expect(await button(report, 'Confirm').count()).toBe(0);
});

test('undo takes back a whole note, then the verdict, and redo restores it', async () => {
  const page = await openSpec(await open(), shop());
  await goTo(page, 'Roles');
  await page.keyboard.press('j');
  await page.keyboard.press('c');
  await writeNote(page, 'Roles', 'cashier', 'Two words');
  await page.keyboard.press('Control+z');
  expect(await remarksOf(page)).toEqual([{ id: 'roles:cashier', label: 'cashier', status: 'confirmed' }]);
  await button(page, 'Undo').click();
  expect(await remarksOf(page)).toEqual([]);
  await button(page, 'Redo').click();
  expect(await remarksOf(page)).toHaveLength(1);
});

test('working through what is not reviewed moves on to the next finding', async () => {
  const page = await openSpec(await open(), shop());
  await goTo(page, 'Validation');
  await page.getByLabel('Show only').selectOption('Not reviewed');
  await page.getByLabel('Show only').focus();
  for (const key of 'jcjcjc') await page.keyboard.press(key);
  await expectText(page.getByRole('main'), '0 of 3 findings');
});

test('a review carries over to the next build, and a note whose finding is gone is shown', async () => {
  const page = await openSpec(await open(), shop());
  await writeNote(page, 'Errors', 'Already paid', 'Stays');
  await writeNote(page, 'Roles', 'cashier', 'Ask billing');
  await saved(page);
  await goHome(page);
  const next = shop();
  next.points.roles = { findings: [], notShown: 'None.' };
  await openSpec(page, next);
  await button(page, 'Carry the review over').click();
  await goTo(page, 'Review');
  await expectText(page.getByRole('group', { name: 'No longer in this build' }), /cashier.*Ask billing/);
  await expectText(row(page, 'Already paid'), 'Stays');
  expect(await exported(page, 'Markdown')).toContain('Ask billing');
});

test('a review file opens in another browser, and a damaged one changes nothing', async () => {
  const first = await openSpec(await open(), shop());
  await writeNote(first, 'Roles', 'cashier', 'Theirs');
  const file = await exported(first, 'Review');

  const page = await openSpec(await open(), shop());
  await writeNote(page, 'Roles', 'cashier', 'Ours');
  await goTo(page, 'Review');
  await choose(page, 'Open a review file', fileOf('cut.json', file.slice(0, -9)));
  await expectText(page.getByRole('alert'), /cut.json was not opened.*cut short/);
  expect(await remarksOf(page)).toMatchObject([{ note: 'Ours' }]);
  await choose(page, 'Open a review file', fileOf('review.json', file));
  await expectText(row(page, 'cashier'), 'Ours\n\nTheirs');
});

test('two tabs keep each other’s remarks, and a deletion in one is told in the other', async () => {
  const page = await openSpec(await open(), shop());
  const other = await secondTab(page);
  await Promise.all([
    writeNote(page, 'Roles', 'cashier', 'From one'),
    writeNote(other, 'Errors', 'Already paid', 'From two'),
  ]);
  for (const tab of [page, other]) {
    await expectSoon(async () => (await remarksOf(tab)).map(({ note }) => note)).toEqual(['From two', 'From one']);
  }

  await goHome(other);
  await button(other, 'Delete Shop').click();
  await button(other.getByRole('dialog'), 'Delete').click();
  await other.getByRole('heading', { name: 'Recent work' }).waitFor({ state: 'detached' });
  await expectText(page.getByRole('alert'), 'deleted in another tab');
  await other.goBack();
  await expectText(other.getByRole('alert'), 'does not hold that work');
  await button(page, 'Try again').click();
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await page.reload();
  expect(await remarksOf(page)).toHaveLength(2);
});

test('a full disk is told, and the remarks wait in the tab until there is room', async () => {
  const page = await openSpec(await open(), shop());
  await page.evaluate(() => {
    const descriptor = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put');
    globalThis.makeRoom = () => Object.defineProperty(IDBObjectStore.prototype, 'put', descriptor);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await writeNote(page, 'Roles', 'cashier', 'Not lost');
  await expectText(page.getByRole('alert'), 'storage is full');
  await goHome(page);
  await page.goBack();
  expect(await remarksOf(page)).toMatchObject([{ note: 'Not lost' }]);
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(false);

  await page.evaluate(() => void globalThis.makeRoom());
  await button(page, 'Try again').click();
  await saved(page);
  await page.reload();
  expect(await remarksOf(page)).toMatchObject([{ note: 'Not lost' }]);
});

test('a browser that refuses storage still works, and says that nothing is kept', async () => {
  const prepare = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Storage is turned off.', 'SecurityError');
    };
  };
  const page = await openSpec(await open({ prepare }), shop());
  await expectText(page.getByRole('alert'), /not keeping your work.*turned off/);
  await writeNote(page, 'Roles', 'cashier', 'In memory');
  expect(await remarksOf(page)).toMatchObject([{ note: 'In memory' }]);
});

test('a stored review that is damaged is told, and is not written over', async () => {
  const page = await openSpec(await open(), shop());
  await storedReview(page, '{"kind":');
  await page.reload();
  await expectText(page.getByRole('alert'), 'cannot be read');
  await writeNote(page, 'Roles', 'cashier', 'New');
  expect(await remarksOf(page)).toMatchObject([{ note: 'New' }]);
  expect(await storedReview(page)).toBe('{"kind":');
});
