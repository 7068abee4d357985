import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { draw } from '../../corpus/draw.ts';
import { unproven } from '../../corpus/evidence.ts';
import { scoreCalls, scoreRoutes } from '../../corpus/match-paths.ts';
import { writeFolder } from '../../scripts/folders.ts';

describe('calls', () => {
  const labels = { complete: true, bases: ['/api'], required: ['PUT /api/orders/:id/retry'] };

  test.each([
    ['another parameter name', 'PUT', '/api/orders/{orderId}/retry', 1, []],
    ['no run-time base', 'PUT', '/orders/{id}/retry', 1, []],
    ['a more exact path', 'PUT', '/api/orders/all/retry', 1, []],
    ['a vaguer path', 'PUT', '/api/orders/{id}/{action}', 0, []],
    ['another method', 'GET', '/api/orders/{id}/retry', 0, ['GET /api/orders/{id}/retry']],
  ])('%s', (_, method, path, recall, wrong) => {
    expect(scoreCalls([{ protocol: 'http', method, path }], labels)).toMatchObject({ recall, wrong });
  });
});

test('an allowed route is neither found nor false', () => {
  const found = ['/orders/:orderId?', '/*', '/made-up'].map((path) => ({ path }));
  const score = scoreRoutes(found, { complete: true, required: ['/orders', '/login'], allowed: ['/*'] });
  expect(score).toEqual({ recall: 0.5, precision: 0.5, missed: ['/login'], wrong: ['/made-up'] });
});

test('evidence must stand at its place in the input', () => {
  const root = mkdtempSync(join(tmpdir(), 'asbuilt-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFolder(root, { 'app.js': '\n;fetch("/a")' });
  const at = (column, text) => [{ file: 'app.js', line: 2, column, text }];
  const findings = [
    { id: 'exact', evidence: at(2, 'fetch') },
    { id: 'masked', evidence: at(2, 'fe••h') },
    { id: 'shifted', evidence: at(3, 'fetch') },
    { id: 'all masked', evidence: at(2, '•••••') },
    { id: 'by name', evidence: [{ file: 'app.js' }] },
    { id: 'none', evidence: [] },
  ];
  const ids = unproven({ points: { calls: { findings } } }, root).map(({ id }) => id);
  expect(ids).toEqual(['shifted', 'all masked', 'by name', 'none']);
});

describe('the draw', () => {
  const pool = (id, size) => ({ id, items: Array.from({ length: size }, (_, index) => ({ id: String(index) })) });
  const pools = [pool('large', 1000), pool('small', 20), pool('tiny', 2)];

  test('weighs every app the same until it runs out', () => {
    expect(draw(pools, 30, '1').map(({ items }) => new Set(items).size)).toEqual([14, 14, 2]);
  });

  test('depends on the seed alone', () => {
    expect(draw(pools, 30, '1')).toEqual(draw(pools, 30, '1'));
    expect(draw(pools, 30, '1')).not.toEqual(draw(pools, 30, '2'));
  });
});
