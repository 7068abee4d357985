import { beforeAll, describe, expect, test } from 'vitest';
import { callsByScreen } from '../routes/lines.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

const ME = 'GET /api/v1/users/me';

const CALLS = {
  '/': ['DELETE /api/v1/session', ME],
  '/admin': [ME],
  '/admin/reports': ['GET /api/v1/reports/revenue'],
  '/admin/staff': ['GET /api/v1/users', ME, 'PUT /api/v1/users/{}/role'],
  '/customers': ['GET /crm/customers'],
  '/customers/:customerId': [ME, 'GET /crm/customers/{}', 'PUT /crm/customers/{}'],
  '/equipment': ['GET /api/v1/equipment', ME],
  '/equipment/:equipmentId': [
    'DELETE /api/v1/equipment/{}',
    'GET /api/v1/equipment/{}',
    ME,
    'PUT /api/v1/equipment/{}/photo',
  ],
  '/equipment/new': [ME, 'POST /api/v1/equipment'],
  '/login': ['POST /api/v1/session'],
  '/rentals': ['GET /api/v1/rentals'],
  '/rentals/:rentalId': [
    'GET /api/v1/rentals/{}',
    ME,
    'PATCH /api/v1/rentals/{}',
    'POST /api/v1/rentals/{}/cancel',
    'sse /api/v1/rentals/{}/events listen rental.updated',
    'sse GET /api/v1/rentals/{}/events',
  ],
  '/rentals/:rentalId/payments': [
    'GET /api/v1/rentals/{}/payments',
    ME,
    'POST /api/v1/payments/{}/refund',
    'POST /api/v1/rentals/{}/payments',
  ],
  '/rentals/new': ['GET /api/v1/equipment', 'GET /crm/customers', 'POST /api/v1/rentals'],
};

describe.each(bundlers)("the sample's links, built by $name", (bundler) => {
  let spec;
  beforeAll(async () => {
    spec = await specOf(await buildSample(bundler));
  }, 240_000);

  /** The paths of the screens that use a finding which fits. */
  function screensUsing(point, fits) {
    const ids = spec.points[point].findings.filter(fits).map((finding) => finding.id);
    return spec.points.routes.findings
      .filter((route) => route.uses[point].some((id) => ids.includes(id)))
      .map((route) => route.path);
  }

  test('each screen lists the calls that it makes', () => {
    expect(callsByScreen(spec)).toEqual(CALLS);
  });

  test('a call lists its screens', () => {
    const call = spec.points.calls.findings.find(({ id }) => id === 'calls:GET /crm/customers');
    expect(call.screens).toEqual(['routes:/customers', 'routes:/rentals/new']);
  });

  test('a rule is on the screen that has its form', () => {
    expect(screensUsing('validation', ({ field }) => field === 'serialNumber')).toEqual(['/equipment/new']);
    expect(screensUsing('validation', ({ field }) => field === 'email')).toEqual(['/customers/:customerId', '/login']);
  });

  test('a permission is on the screens that it guards or that check it', () => {
    expect(screensUsing('roles', ({ name }) => name === 'payments:refund')).toEqual(['/rentals/:rentalId/payments']);
    expect(screensUsing('roles', ({ name }) => name === 'equipment:write')).toEqual([
      '/equipment',
      '/equipment/:equipmentId',
      '/equipment/new',
    ]);
  });

  test('an error is on the screens that can show it', () => {
    expect(screensUsing('errors', ({ message }) => message === 'The refund was declined.')).toEqual([
      '/rentals/:rentalId/payments',
    ]);
    expect(screensUsing('errors', ({ message }) => message === 'The customer service is not answering.')).toEqual([
      '/customers',
      '/customers/:customerId',
      '/rentals/new',
    ]);
  });
});
