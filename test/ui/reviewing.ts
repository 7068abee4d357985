// The steps of reviewing, for the tests that drive the page.
import { button, exported, goTo, opened, row } from './browser.ts';

export const saved = (page) => page.getByRole('banner').getByText('Saved', { exact: true }).waitFor();
export const reviewOf = async (page) => JSON.parse(await exported(page, 'Review'));
export const remarksOf = async (page) => (await reviewOf(page)).remarks;
export const goHome = (page) => page.getByRole('link', { name: /open another app/ }).click();

export async function openFinding(page, view, finding) {
  await goTo(page, view);
  await row(page, finding).click({ position: { x: 4, y: 4 } });
}

export async function writeNote(page, view, finding, note) {
  await openFinding(page, view, finding);
  await page.keyboard.press('n');
  await page.keyboard.type(note);
  await page.keyboard.press('Escape');
}

/** Fills the open form for an own finding, and sends it. */
export async function answer(page, answers) {
  const dialog = page.getByRole('dialog');
  for (const [name, value] of Object.entries(answers)) {
    const field = dialog.locator(`[name=${name}]`);
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
  await button(dialog, /^(Add|Save) finding/).click();
}

export async function addFinding(page, view, answers) {
  await goTo(page, view);
  await button(page, 'Add a finding').click();
  await answer(page, answers);
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await opened(other);
  return other;
}

/** The text of the first stored review, after replacing it with `damage` if that is given. */
export const storedReview = (page, damage) =>
  page.evaluate(async (text) => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const reviews = (await resultOf(indexedDB.open('asbuilt')))
      .transaction('reviews', 'readwrite')
      .objectStore('reviews');
    const [id] = await resultOf(reviews.getAllKeys());
    if (text) reviews.put(text, id);
    return resultOf(reviews.get(id));
  }, damage);
