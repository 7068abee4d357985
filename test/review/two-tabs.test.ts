// Two tabs edit one review at random, while storage answers late and in any order.
import fc from 'fast-check';
import { assert, expect, test } from 'vitest';
import { mergeText } from '../../src/review/merge-text.ts';
import { ownFinding } from '../../src/review/own-finding.ts';
import { parseReview } from '../../src/review/parse-review.ts';
import { EMPTY_REVIEW } from '../../src/review/review.ts';
import { ReviewKeeper } from '../../src/ui/library/review-keeper.ts';
import { takeReview } from '../../src/ui/library/take-review.ts';
import { shop } from '../export/specs.ts';

const SPEC = shop();
const ROLE = 'roles:cashier';
const PLACES = ['purpose', 'note', 'name', 'own'];

const idle = () => new Promise((resolve) => setImmediate(resolve));
const wordsIn = (review) => new Set(JSON.stringify(review).match(/<\d+>/g));
const ownEntity = (fields) => ownFinding('entities', new Map(Object.entries({ name: 'Refund', fields })));

function textAt(review, place) {
  if (place === 'purpose') return review.purpose;
  if (place === 'own') return review.added[0]?.finding.fields.map(({ name }) => name).join(', ');
  return review.remarks.find(({ id }) => id === ROLE)?.[place];
}

function editOf(place, text) {
  if (place === 'purpose') return { type: 'purpose', text };
  if (place === 'own') return { type: 'own', id: 'entities:Refund', entry: text ? ownEntity(text) : undefined };
  return { type: 'remark', id: ROLE, label: 'cashier', change: { [place]: text } };
}

function reviewWith(place, text) {
  if (place === 'purpose') return { ...EMPTY_REVIEW, purpose: text };
  if (place === 'own') return { ...EMPTY_REVIEW, added: [ownEntity(text)] };
  return { ...EMPTY_REVIEW, remarks: [{ id: ROLE, label: 'cashier', [place]: text }] };
}

/** Storage as the browser's: one transaction at a time. Each waits until the test lets it run. */
function twoTabs() {
  let epochs = 0;
  let record = { text: JSON.stringify(EMPTY_REVIEW), epoch: 'first' };
  const waiting = [[], []];
  const inTurn = (tab, transaction) => new Promise((resolve) => waiting[tab].push(() => resolve(transaction())));
  const begin = (review) => (record ??= { text: JSON.stringify(review), epoch: String(++epochs) });
  const openTab = (tab) =>
    new ReviewKeeper(EMPTY_REVIEW, {
      keep: (review) => inTurn(tab, () => void begin(review)),
      update: (change) =>
        inTurn(tab, () => {
          if (!record) return undefined;
          const review = change({ review: parseReview(record.text), epoch: record.epoch });
          record = { ...record, text: JSON.stringify(review) };
          return { review, epoch: record.epoch };
        }),
    });
  const keepers = [openTab(0), openTab(1)];
  const answer = async (tab) => {
    await idle();
    waiting[tab].shift()?.();
    await idle();
  };
  const drain = async (tab) => {
    await idle();
    while (waiting[tab].length > 0) await answer(tab);
  };
  const sync = (tab) => Promise.all([keepers[tab].sync(), drain(tab)]);
  return {
    keepers,
    answer,
    drain,
    sync,
    stored: () => record && parseReview(record.text),
    /** Deletes the work in one tab, which then opens the same build again. */
    deleteAndReopen: async (tab, toldFirst) => {
      await drain(tab);
      record = undefined;
      if (toldFirst) await sync(1 - tab);
      begin(EMPTY_REVIEW);
      keepers[tab] = openTab(tab);
      await sync(tab);
    },
  };
}

const step = fc.record({
  tab: fc.constantFrom(0, 1),
  does: fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom('append', 'append', 'prepend', 'answer', 'sync') },
    { weight: 3, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'import', 'erase') },
    { weight: 1, arbitrary: fc.constant('delete') },
  ),
  place: fc.constantFrom(...PLACES),
  flag: fc.boolean(),
});

test('no text is lost unless its tab took it away, or was told', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 40, size: 'max' }), async (steps) => {
    const { keepers, answer, drain, sync, stored, deleteAndReopen } = twoTabs();
    await sync(0);
    await sync(1);
    /** Each word that must be there at the end, and the tab that wrote it. */
    const owed = new Map();
    const shownIn = (tab) => keepers[tab].state.get().review;

    for (const [index, { tab, does, place, flag }] of steps.entries()) {
      const keeper = keepers[tab];
      const before = shownIn(tab);
      const word = `<${index}>`;
      const text = textAt(before, place);
      const gone = () => [...wordsIn(before)].filter((each) => !wordsIn(shownIn(tab)).has(each));
      if (does === 'append' || does === 'prepend') {
        const parts = does === 'append' ? [text, word] : [word, text];
        keeper.edit(
          [editOf(place, parts.filter(Boolean).join(place === 'own' ? ', ' : ' '))],
          flag ? place : undefined,
        );
        owed.set(word, tab);
      } else if (does === 'erase') {
        keeper.edit([editOf(place, undefined)]);
        for (const each of gone()) owed.delete(each);
      } else if (does === 'import') {
        takeReview({ spec: SPEC, keeper }, reviewWith(place, word));
        const isTold = place === 'name' && keeper.message.get()?.text.includes('replaced yours');
        assert.ok(gone().length === 0 || isTold, 'An import replaced words and did not say so.');
        for (const each of gone()) owed.delete(each);
        owed.set(word, tab);
      } else if (does === 'undo' || does === 'redo') {
        keeper[does]();
        if (gone().length > 0) assert.match(keeper.message.get().text, /^(Un|Re)did your change to /);
        // A redo can repeat an erasure or an import. An undo takes away only what its own tab brought.
        if (does === 'undo')
          assert.deepEqual(
            gone().filter((each) => owed.get(each) === 1 - tab),
            [],
          );
        for (const each of gone()) owed.delete(each);
      } else if (does === 'delete') {
        // The user confirms the loss of what is stored. What the other tab holds was not part of that.
        await drain(tab);
        await deleteAndReopen(tab, flag);
        for (const each of owed.keys()) if (!wordsIn(shownIn(1 - tab)).has(each)) owed.delete(each);
      } else if (does === 'sync') void keeper.sync();
      else await answer(tab);
    }

    for (const tab of [0, 1, 0]) await sync(tab);
    expect([...owed.keys()].filter((word) => !wordsIn(stored()).has(word))).toEqual([]);
    expect(keepers.map(({ state }) => state.get())).toMatchObject(
      [0, 1].map(() => ({ review: stored(), unsaved: false, problem: undefined })),
    );
  });
  await fc.assert(property, { seed: 17, numRuns: 2000 });
});

test.each([
  ['changes that are apart both apply', 'one two three', 'ONE two three', 'one two THREE', 'ONE two THREE'],
  ['changes to one place are both kept', 'one', 'one ours', 'one theirs', 'one theirs\n\none ours'],
  ['an erasure does not take what it had not seen', 'one', '', 'one two', 'one two'],
])('merging texts: %s', (_, base, ours, theirs, merged) => {
  expect(mergeText(base, ours, theirs)).toBe(merged);
});
