import { expect, test } from 'vitest';
import { routeLines } from '../routes/lines.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildLibrariesOnly, buildSample } from '../support/sample.ts';

const SESSION = 'may redirect to /login';
const MANAGERS = `${SESSION} | roles: manager, admin`;

const ROUTES = [
  `/ -> /rentals [${SESSION}]`,
  '/* "Page not found"',
  `/admin -> /admin/staff [${MANAGERS}]`,
  `/admin/reports "Reports" [${MANAGERS}]`,
  `/admin/staff "Staff" [${MANAGERS}]`,
  `/customers "Customers" [${SESSION}]`,
  `/customers/:customerId "Customer details" [${SESSION}]`,
  `/equipment "Equipment" [${SESSION}]`,
  `/equipment/:equipmentId "Equipment details" [${SESSION}]`,
  `/equipment/new "Add equipment" [${SESSION} | permission: equipment:write]`,
  '/login "Sign in"',
  `/rentals "Rentals" [${SESSION}]`,
  `/rentals/:rentalId "Rental details" [${SESSION}]`,
  `/rentals/:rentalId/payments "Payments" [${SESSION}]`,
  `/rentals/new "New rental" [${SESSION}]`,
];

test.each(bundlers)("the sample's routes, built by $name", { timeout: 240_000 }, async (bundler) => {
  const spec = await specOf(await buildSample(bundler));
  expect(routeLines(spec)).toEqual(ROUTES);
  expect(spec.gaps.filter((gap) => gap.point === 'routes')).toEqual([]);
});

test.each(bundlers)('libraries alone have no route, built by $name', { timeout: 240_000 }, async (bundler) => {
  expect(routeLines(await specOf(await buildLibrariesOnly(bundler)))).toEqual([]);
});
