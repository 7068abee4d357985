// The files beside this one are as version 0.1.0 wrote or read them. They stand for what users keep, so they never change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyReview, parseReview, parseSpec, toJson } from '../../src/index.ts';

const stored = (name) => readFileSync(new URL(`format-1/${name}.json`, import.meta.url), 'utf8');

test.each(['spec', 'reviewed'])('%s.json of format 1 opens whole', (name) => {
  expect(toJson(parseSpec(stored(name)))).toBe(stored(name));
});

test('a review of format 1 has the effect that it had, and its rejections are now listed too', () => {
  const reviewed = applyReview(parseSpec(stored('spec')), parseReview(stored('review')));
  const expected = JSON.parse(stored('reviewed'));
  expected.review.rejections = [{ id: 'roles:cashier', label: 'cashier' }];
  expect(toJson(reviewed)).toBe(toJson(expected));
});
