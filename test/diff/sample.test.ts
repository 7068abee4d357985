import { beforeAll, describe, expect, test } from 'vitest';
import { checkExports } from '../../scripts/export-checks.ts';
import { diff, POINTS } from '../../src/index.ts';
import { specOf } from '../support/analyse.ts';
import { esbuild, vite, webpack } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';
import { linesOf } from './lines.ts';

const GATES = '(gated screen removed: /admin/reports; gated screen added: /admin/depots)';

/** The table in sample/README.md. */
const SECOND_VERSION = {
  purpose: ['+ navigation: Depots', '- navigation: Reports'],
  routes: ['+ /admin/depots', '- /admin/reports', '~ /admin (link removed: Reports; link added: Depots)'],
  entities: ['+ Depot'],
  states: [expect.stringMatching(/^~ .*categor.* \(value added: heating\)$/i)],
  validation: [expect.stringMatching(/^~ .*password minLength 12 \(value: 8 → 12\)$/)],
  roles: [`~ admin ${GATES}`, `~ manager ${GATES}`],
  calls: ['+ GET /api/v1/depots', '- GET /api/v1/reports/revenue'],
  errors: ['+ Could not load the depots.', '- Could not load the report.'],
  constants: [expect.stringMatching(/^~ .*GET \/api\/v1\/rentals = 10 s \(value: 30 s → 10 s\)$/)],
};

let first;
beforeAll(async () => {
  first = await specOf(await buildSample(vite, 1));
});

test("the sample's exports pass their validators", async () => {
  expect(Object.values(await checkExports(first)).flat()).toEqual([]);
});

describe.each([
  { name: 'esbuild', bundler: esbuild, version: 1, expected: {} },
  { name: 'webpack', bundler: webpack, version: 1, expected: {} },
  { name: 'the second version', bundler: vite, version: 2, expected: SECOND_VERSION },
])('the sample built by Vite, against $name', ({ bundler, version, expected }) => {
  let other;
  beforeAll(async () => {
    other = await specOf(await buildSample(bundler, version));
  });

  for (const point of POINTS) {
    test(`${point}: exactly the changes that were made`, () => {
      expect(linesOf(diff(first, other, { only: [point] }))).toEqual(expected[point] ?? []);
    });
  }
});
