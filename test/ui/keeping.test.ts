// Nothing that the user wrote is lost without a word.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownFinding } from '../../src/review/own-finding.ts';
import { EMPTY_REVIEW, printReview } from '../../src/review/review.ts';
import { role, shop } from '../export/specs.ts';
import {
  button,
  choose,
  downloaded,
  expectCodeAroundMark,
  expectSoon,
  expectText,
  exported,
  fileOf,
  goTo,
  openSpec,
  panelOf,
  trySample,
  withBrowser,
} from './browser.ts';
import {
  addFinding,
  answer,
  goHome,
  openFinding,
  remarksOf,
  reviewOf,
  saved,
  secondTab,
  storedReview,
  writeNote,
} from './reviewing.ts';

const open = withBrowser();
const noticesOf = (page) => page.locator('.notices');
const reviewFile = (parts) => fileOf('review.json', printReview({ ...EMPTY_REVIEW, ...parts }));
const buildWith = (name) => {
  const spec = shop();
  spec.points.roles.findings.push(role(name));
  return spec;
};

test('undo says what it undid, and leaves what another tab wrote', async () => {
  const page = await openSpec(await open(), shop());
  await writeNote(page, 'Roles', 'cashier', 'Mine');
  await goTo(page, 'Purpose');
  await page.getByLabel('in your own words').fill('A till.');
  await saved(page);
  const other = await secondTab(page);
  await other.getByLabel('in your own words').fill('A till. For depots.');
  await expectSoon(() => page.getByLabel('in your own words').inputValue()).toBe('A till. For depots.');

  await button(page, 'Undo').click();
  await expectText(noticesOf(page), 'Did not undo your change to the purpose: another tab has changed it since.');
  await button(page, 'Undo').click();
  await expectText(noticesOf(page), 'Undid your change to the note on cashier.');
  await expectSoon(() => reviewOf(other)).toMatchObject({ purpose: 'A till. For depots.', remarks: [] });
});

test('work that another tab deletes and opens again keeps this tab’s remarks, and is listed as not kept meanwhile', async () => {
  const page = await openSpec(await open(), shop());
  await writeNote(page, 'Roles', 'cashier', 'Mine');
  await saved(page);
  const other = await secondTab(page);
  await goHome(other);
  await button(other, 'Delete Shop').click();
  await button(other.getByRole('dialog'), 'Delete').click();
  await expectText(page.getByRole('alert'), 'deleted in another tab');
  await goHome(page);
  await expectText(page.getByRole('link', { name: /Shop/ }), /not kept.*1 remark/);
  await page.goBack();

  await openSpec(other, shop());
  await expectText(noticesOf(page), 'were put back');
  for (const tab of [page, other]) await expectSoon(() => remarksOf(tab)).toMatchObject([{ note: 'Mine' }]);
});

test('a review file does not replace an added finding, and one of another app is asked about', async () => {
  const page = await openSpec(await open(), shop());
  await addFinding(page, 'Entities', { name: 'Refund', fields: 'mine' });
  await goTo(page, 'Review');
  const added = [ownFinding('entities', new Map(Object.entries({ name: 'Refund', fields: 'theirs' })))];
  await choose(page, 'Open a review file', reviewFile({ added }));
  await expectText(noticesOf(page), '1 added finding differs from yours');
  const merged = await reviewOf(page);
  expect(merged).toMatchObject({ app: 'Shop', added: [{ finding: { fields: [{ name: 'mine' }] } }] });
  expect(merged.remarks[0].note).toContain('fields: theirs');

  await choose(
    page,
    'Open a review file',
    reviewFile({ remarks: [{ id: 'routes:/bank', label: '/bank', note: 'n' }] }),
  );
  await expectText(page.getByRole('alert'), 'may be a review of another app');
  await choose(page, 'Open a review file', reviewFile({ app: 'Bank', purpose: 'A bank.' }));
  await expectText(page.getByRole('alert'), 'is a review of another app, Bank');
  expect(await reviewOf(page)).toEqual(merged);
  await button(page, 'Take it in anyway').click();
  expect((await reviewOf(page)).purpose).toBe('A bank.');
});

test('the review that was edited last is offered until it is taken, and an added finding that the code now has is told', async () => {
  const page = await openSpec(await open(), buildWith('first'));
  await writeNote(page, 'Roles', 'cashier', 'Stale');
  await goHome(page);
  await openSpec(page, buildWith('second'));
  await addFinding(page, 'Roles', { name: 'third' });
  await saved(page);
  await goHome(page);
  await openSpec(page, buildWith('first'));
  await goHome(page);

  await openSpec(page, buildWith('third'));
  await openFinding(page, 'Errors', 'Already paid');
  await button(panelOf(page), 'Confirm').click();
  await saved(page);
  await button(page, 'Carry the review over').click();
  await expectText(noticesOf(page), 'code shows 1 finding that you had added');
  expect(await reviewOf(page)).toMatchObject({
    remarks: [{ status: 'confirmed' }],
    added: [{ finding: { name: 'third' } }],
  });
  await goTo(page, 'Review');
  await expectText(page.getByRole('group', { name: 'Added by you, and now in the code' }), 'third');
  await page.reload();
  await expectText(page.getByRole('main'), 'now in the code');
  expect(await button(page, 'Carry the review over').count()).toBe(0);
});

test('a rejected finding is replaced, an added one is edited, and a form refuses nonsense', async () => {
  const page = await openSpec(await open(), shop());
  await openFinding(page, 'Entities', /^Order/);
  await page.keyboard.press('x');
  await button(panelOf(page), 'Replace').click();
  await answer(page, { fields: 'number' });
  await expectText(panelOf(page), /reviewer’s own.*in place of a finding that you rejected/);
  await button(panelOf(page), 'Edit').click();
  await answer(page, { fields: 'number, sum' });
  await button(panelOf(page), 'Rename').click();
  await page.keyboard.type(' ');

  await addFinding(page, 'Validation', { field: 'sum', rule: 'max', value: 'abc', entity: 'Order' });
  await expectText(page.getByRole('alert'), 'A bound is a number');
  await answer(page, { value: '50' });
  const { Order } = JSON.parse(await exported(page, 'OpenAPI 3.1')).components.schemas;
  expect(Object.keys(Order.properties)).toEqual(['number', 'sum']);
  expect(Order.properties.sum.maximum).toBe(50);
  expect(await remarksOf(page)).toEqual([{ id: 'entities:Order', label: 'Order', status: 'rejected' }]);
});

test('a reviewed specification opens with its rejections', async () => {
  const page = await openSpec(await open(), shop());
  await writeNote(page, 'Roles', 'cashier', 'Only a label');
  await page.keyboard.press('x');
  const reopened = await openSpec(await open(), JSON.parse(await exported(page, 'Specification')));
  await goTo(reopened, 'Review');
  await expectText(reopened.getByRole('group', { name: 'Rejected and left out' }), /cashier.*Only a label/);
  expect(await remarksOf(reopened)).toEqual(await remarksOf(page));
});

test('a damaged stored review can be saved as it is, and a backup takes its place', async () => {
  const damage = '{"kind":"asbuilt-review","purpose":"Half of it';
  const page = await openSpec(await open(), shop());
  await storedReview(page, damage);
  await page.reload();
  await expectText(page.getByRole('alert'), 'cannot be read');
  expect(await exported(page, 'Review')).toBe(damage);
  await goTo(page, 'Review');
  await choose(page, 'Open a review file', reviewFile({ purpose: 'The backup.' }));
  await saved(page);
  await page.reload();
  expect((await reviewOf(page)).purpose).toBe('The backup.');
  expect(await downloaded(page, () => button(page, 'Save the damaged text').click())).toBe(damage);
});

test('leaving before the excerpts are stored asks first, and afterwards the page says how to get them back', async () => {
  const prepare = () => {
    const listen = Reflect.get(Worker.prototype, 'addEventListener');
    Worker.prototype.addEventListener = function (type, listener) {
      listen.call(
        this,
        type,
        (event) => (event.data?.kind === 'excerpts' && !globalThis.letThrough) || listener(event),
      );
    };
  };
  const page = await trySample(await open({ prepare }));
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(false);
  await page.reload();
  await openFinding(page, 'Calls', 'POST /api/v1/session');
  await expectText(panelOf(page), 'add the app’s files to this work again');

  await page.evaluate(() => void (globalThis.letThrough = true));
  await button(page, 'Add files to this work').click();
  await button(page, 'Analyse').click();
  await expectText(page.getByRole('heading', { level: 1 }), 'Toolshed');
  await openFinding(page, 'Calls', 'POST /api/v1/session');
  await expectCodeAroundMark(page);
});

test('what version 0.1.0 stored in the browser opens whole, and takes edits', async () => {
  const [spec, review] = ['spec', 'review'].map((name) =>
    readFileSync(new URL(`../released/format-1/${name}.json`, import.meta.url), 'utf8'),
  );
  const page = await open();
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate(
    async (records) => {
      const request = indexedDB.open('asbuilt', 1);
      request.addEventListener('upgradeneeded', () =>
        [...Object.keys(records), 'excerpts'].forEach((store) => request.result.createObjectStore(store)),
      );
      await new Promise((resolve) => request.addEventListener('success', resolve));
      const transaction = request.result.transaction(Object.keys(records), 'readwrite');
      for (const [store, value] of Object.entries(records)) transaction.objectStore(store).put(value, 'old');
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    },
    {
      summaries: { id: 'old', name: 'Depot', source: 'dist', findings: 9, remarks: 5, changedAt: 1e12 },
      specs: spec,
      reviews: review,
    },
  );
  await page.reload();
  await page.getByRole('link', { name: /Depot/ }).click();
  await expectSoon(() => reviewOf(page)).toMatchObject(JSON.parse(review));
  await writeNote(page, 'Roles', 'cashier', 'New');
  await saved(page);
  await page.reload();
  expect(await remarksOf(page)).toEqual(
    expect.arrayContaining(
      JSON.parse(review).remarks.map((one) => (one.id === 'roles:cashier' ? { ...one, note: 'New' } : one)),
    ),
  );
  expect(await noticesOf(page).textContent()).toBe('');
});
