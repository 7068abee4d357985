import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

/** The calls whose failure is passed to `describeError`. */
const DESCRIBED = [
  'DELETE /api/v1/equipment/{}',
  'GET /api/v1/equipment/{}',
  'GET /api/v1/rentals',
  'GET /api/v1/rentals/{}',
  'PATCH /api/v1/rentals/{}',
  'POST /api/v1/equipment',
  'POST /api/v1/rentals',
  'POST /api/v1/rentals/{}/cancel',
  'POST /api/v1/session',
];
const CHANGES = ['PATCH /api/v1/rentals/{}', 'POST /api/v1/rentals/{}/cancel'];

/** Each message's status or code, then its calls. */
const EXPECTED = {
  'Another customer already uses that email address.': [422, 'PUT /crm/customers/{}'],
  'Cannot reach the server. Check your connection.': [],
  'Could not change the role.': ['PUT /api/v1/users/{}/role'],
  'Could not load the equipment list.': ['GET /api/v1/equipment'],
  'Could not load the report.': ['GET /api/v1/reports/revenue'],
  'Could not load this customer.': ['GET /crm/customers/{}'],
  'Could not save the customer.': ['PUT /crm/customers/{}'],
  'Could not upload the photo.': ['PUT /api/v1/equipment/{}/photo'],
  'Give a reason of at least 10 characters.': [],
  'Someone else changed this rental. Reload and try again.': [409, ...CHANGES],
  'Something went wrong. Please try again.': [],
  'That equipment is already booked for these dates.': ['EQUIPMENT_UNAVAILABLE', 'POST /api/v1/rentals'],
  'That name is too long.': [],
  'That password is too short.': [],
  'That photo is too large.': [],
  'That serial number is already in the fleet.': [409, 'POST /api/v1/equipment'],
  'The customer service is not answering.': [],
  'The email or password is wrong.': [401, 'POST /api/v1/session'],
  'The payment could not be taken.': ['POST /api/v1/rentals/{}/payments'],
  'The refund was declined.': ['POST /api/v1/payments/{}/refund'],
  'This rental would take the customer over their credit limit.': ['CREDIT_LIMIT_EXCEEDED', 'POST /api/v1/rentals'],
  'Too many attempts. Try again in a few minutes.': [429, 'POST /api/v1/session'],
  'We could not find that record.': [404, ...DESCRIBED],
  'You do not have permission to do that.': [403, ...DESCRIBED],
  CREDIT_LIMIT_EXCEEDED: ['CREDIT_LIMIT_EXCEEDED', 'POST /api/v1/rentals'],
  EQUIPMENT_UNAVAILABLE: ['EQUIPMENT_UNAVAILABLE', 'POST /api/v1/rentals'],
  'HTTP 401 Unauthorized': [401, 'POST /api/v1/session'],
  'HTTP 403 Forbidden': [403, ...DESCRIBED],
  'HTTP 404 Not Found': [404, ...DESCRIBED],
  'HTTP 409 Conflict': [409, ...[...CHANGES, 'POST /api/v1/equipment'].toSorted()],
  'HTTP 422 Unprocessable Content': [422, 'PUT /crm/customers/{}'],
  'HTTP 429 Too Many Requests': [429, 'POST /api/v1/session'],
};

describe.each(bundlers)('the sample, built by $name', (bundler) => {
  test('has its errors, each with its calls', { timeout: 300_000 }, async () => {
    const { errors, calls } = (await specOf(await buildSample(bundler))).points;
    const told = errors.findings.map(({ message, status, code, calls: ids = [] }) => [
      message,
      [status, code, ...ids.map((id) => id.replace('calls:', ''))].filter(Boolean),
    ]);
    expect(Object.fromEntries(told)).toEqual(EXPECTED);
    expect(calls.findings.find(({ id }) => id === 'calls:POST /api/v1/session').statuses).toEqual([401, 403, 404, 429]);
  });
});
