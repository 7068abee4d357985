import { expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

const STATES = [
  ['Equipment category', 'enumeration', 'entities:Equipment', 'category', 'access breaking garden power'],
  ['Payment method', 'enumeration', 'entities:Payment', 'method', 'card cash bank_transfer'],
  ['Rental status', 'lifecycle', 'entities:Rental', 'status', 'requested approved checked_out returned cancelled'],
  ['User role', 'enumeration', 'entities:User', 'role', 'clerk manager admin'],
];

const PATCH = 'calls:PATCH /api/v1/rentals/{}';
const CANCEL = 'calls:POST /api/v1/rentals/{}/cancel';

const TRANSITIONS = [
  ['requested', 'approved', 'rentals:approve', 'Approve', PATCH],
  ['approved', 'cancelled', undefined, 'cancel', CANCEL],
  ['requested', 'cancelled', undefined, 'cancel', CANCEL],
  ['approved', 'checked_out', 'depositPaid', 'Check out', PATCH],
  ['checked_out', 'returned', undefined, 'Mark as returned', PATCH],
];

test.each(bundlers)('the sample built by $name has its states', { timeout: 300_000 }, async (bundler) => {
  const { findings } = (await specOf(await buildSample(bundler))).points.states;
  expect(
    findings.map(({ name, kind, entity, field, values }) => [name, kind, entity, field, values.join(' ')]),
  ).toEqual(STATES);
  const transitions = findings.flatMap((state) => state.transitions);
  expect(transitions.map(({ from, to, guard, action, call }) => [from, to, guard, action, call])).toEqual(TRANSITIONS);
});
