import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildLibrariesOnly, buildSample } from '../support/sample.ts';

const EXPECTED = [
  ['delay', 300, '300 ms', 'debounce delay of GET /crm/customers'],
  ['delay', 900_000, '15 min', 'inactivity delay before DELETE /api/v1/session'],
  ['limit', 10_000, undefined, 'max amount'],
  ['limit', 5_242_880, '5 MB', 'max file size for PUT /api/v1/equipment/{equipmentId}/photo'],
  ['page-size', 25, undefined, 'page size of GET /api/v1/rentals'],
  ['interval', 30_000, '30 s', 'refetch interval of GET /api/v1/rentals'],
  ['timeout', 20_000, '20 s', 'request timeout of calls under /api/v1'],
  ['retries', 2, undefined, 'retries of queries'],
  ['timeout', 300_000, '5 min', 'stale time of GET /api/v1/equipment'],
];

describe.each(bundlers)('built by $name', (bundler) => {
  test('the sample has its constants', { timeout: 300_000 }, async () => {
    const { findings } = (await specOf(await buildSample(bundler))).points.constants;
    expect(findings.map(({ kind, value, display, meaning }) => [kind, value, display, meaning])).toEqual(EXPECTED);
  });

  test('its libraries alone have no constants and no errors', { timeout: 300_000 }, async () => {
    const { constants, errors } = (await specOf(await buildLibrariesOnly(bundler))).points;
    expect([...constants.findings, ...errors.findings]).toEqual([]);
  });
});
