import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MinimumCut } from '../../src/engine/origin/minimum-cut.ts';

const VERTICES = 8;
const vertex = fc.nat(VERTICES - 1);
const graph = fc.record({
  weights: fc.array(fc.integer({ min: -20, max: 20 }), { minLength: VERTICES, maxLength: VERTICES }),
  ties: fc.array(fc.tuple(vertex, vertex, fc.nat(15), fc.nat(15)), { maxLength: 20 }),
});

function costOf({ weights, ties }, negative) {
  let cost = 0;
  weights.forEach((weight, at) => (cost += Math.max(0, negative[at] ? weight : -weight)));
  for (const [from, to, forward, backward] of ties) {
    if (negative[from] !== negative[to]) cost += negative[to] ? forward : backward;
  }
  return cost;
}

test('the cut is the cheapest of all, and of those the one with the smallest negative side', () => {
  const splits = Array.from({ length: 2 ** VERTICES }, (_, bits) =>
    Array.from({ length: VERTICES }, (__, at) => (bits >> at) & 1),
  );
  const property = fc.property(graph, (given) => {
    const cut = new MinimumCut(Int32Array.from(given.weights), given.ties.length);
    for (const tie of given.ties) cut.tie(...tie);
    const costs = splits.map((split) => costOf(given, split));
    expect([...cut.negativeSide()]).toEqual(splits[costs.indexOf(Math.min(...costs))]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
}, 60_000);
