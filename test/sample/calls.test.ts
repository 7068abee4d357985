import { expect, test } from 'vitest';
import { formatCall } from '../calls/format.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

const CALLS = [
  'DELETE /api/v1/equipment/{equipmentId}',
  'DELETE /api/v1/session',
  'GET /api/v1/equipment ?category',
  'GET /api/v1/equipment/{equipmentId}',
  'GET /api/v1/rentals ?page,pageSize,status',
  'GET /api/v1/rentals/{rentalId}',
  'GET /api/v1/rentals/{rentalId}/payments',
  'GET /api/v1/reports/revenue ?period',
  'GET /api/v1/users',
  'GET /api/v1/users/me',
  'GET /crm/customers ?search',
  'GET /crm/customers/{customerId}',
  'PATCH /api/v1/rentals/{rentalId} {status}',
  'POST /api/v1/equipment {category,dailyRate,name,serialNumber}',
  'POST /api/v1/payments/{paymentId}/refund',
  'POST /api/v1/rentals {customerId,days,equipmentId,notes,startDate}',
  'POST /api/v1/rentals/{rentalId}/cancel {reason}',
  'POST /api/v1/rentals/{rentalId}/payments {amount,method}',
  'POST /api/v1/session {email,password}',
  'PUT /api/v1/equipment/{equipmentId}/photo {photo}',
  'PUT /api/v1/users/{userId}/role {role}',
  'PUT /crm/customers/{customerId} {creditLimit,email,name,phone}',
  'sse /api/v1/rentals/{rentalId}/events listen rental.updated',
  'sse GET /api/v1/rentals/{rentalId}/events',
];

test.each(bundlers)('the sample built by $name has its calls, and no gap', async (bundler) => {
  const spec = await specOf(await buildSample(bundler));
  const lines = spec.points.calls.findings.map((call) => {
    const query = call.query.length ? ` ?${call.query.join()}` : '';
    return formatCall(call) + query + (call.body.length ? ` {${call.body.map((field) => field.name).join()}}` : '');
  });
  expect(lines.sort()).toEqual(CALLS.toSorted());
  expect(spec.gaps).toEqual([]);
});
