import { expect, test, vi } from 'vitest';
import { specOf } from './support/analyse.ts';

vi.mock('../src/engine/concepts/errors/errors.ts', () => ({
  findErrors: () => {
    throw new RangeError('Maximum call stack size exceeded');
  },
}));

test('a point that cannot be worked out says so, and the others are kept', async () => {
  const spec = await specOf({ 'app.js': 'fetch("/api/orders").catch(() => alert("Could not load the orders"));' });
  expect(spec.points.errors.notShown).toContain('nested too deeply');
  expect(spec.gaps).toMatchObject([{ point: 'errors', cause: 'budget' }]);
  expect(spec.points.calls.findings.map((call) => call.id)).toEqual(['calls:GET /api/orders']);
});
