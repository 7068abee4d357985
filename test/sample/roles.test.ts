import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

const ADMIN_AREA = ['/admin', '/admin/reports', '/admin/staff'];
const APPROVE = 'PATCH /api/v1/rentals/{}';
const REFUND = 'POST /api/v1/payments/{}/refund';
const PHOTO = 'PUT /api/v1/equipment/{}/photo';

/** Each name's kind, routes, calls and controls. An admin passes every test of a permission too. */
const EXPECTED = {
  admin: [
    'role',
    [...ADMIN_AREA, '/equipment/new'],
    ['DELETE /api/v1/equipment/{}', APPROVE, REFUND, PHOTO, 'PUT /api/v1/users/{}/role'],
    ['Add equipment', 'Approve', 'Change role', 'Credit limit', 'Photo', 'Refund', 'Remove from fleet'],
  ],
  clerk: ['role', [], [], ['Admin']],
  manager: ['role', ADMIN_AREA, [], ['Credit limit']],
  'equipment:write': ['permission', ['/equipment/new'], [PHOTO], ['Add equipment', 'Photo']],
  'payments:refund': ['permission', [], [REFUND], ['Refund']],
  'rentals:approve': ['permission', [], [APPROVE], ['Approve']],
};

const bare = (ids) => ids.map((id) => id.replace(/^\w+:/, ''));

describe.each(bundlers)('the sample, built by $name', (bundler) => {
  test('has its roles and permissions, each with what it gates', { timeout: 300_000 }, async () => {
    const { findings } = (await specOf(await buildSample(bundler))).points.roles;
    const told = findings.map(({ name, kind, gates }) => [
      name,
      [kind, bare(gates.routes), bare(gates.calls), gates.controls],
    ]);
    expect(Object.fromEntries(told)).toEqual(EXPECTED);
  });
});
