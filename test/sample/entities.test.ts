import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildLibrariesOnly, buildSample } from '../support/sample.ts';

// The sample's interfaces, less `Payment.rentalId`, which no code reads.
const FIELDS = {
  Customer: 'creditLimit email id name phone',
  Equipment: 'category dailyRate id name photoUrl serialNumber',
  Payment: 'amount id method paidAt refunded',
  Rental: 'customerId days depositPaid equipmentId id notes reference startDate status total',
  User: 'email id name permissions role',
};

const CALLS_BY_ENTITY = {
  Customer: ['GET /crm/customers', 'GET /crm/customers/{}', 'PUT /crm/customers/{}'],
  Payment: ['GET /api/v1/rentals/{}/payments', 'POST /api/v1/payments/{}/refund', 'POST /api/v1/rentals/{}/payments'],
  User: ['GET /api/v1/users', 'GET /api/v1/users/me', 'PUT /api/v1/users/{}/role'],
};

describe.each(bundlers)('built by $name', (bundler) => {
  test('the sample has its entities, and its calls name them', { timeout: 300_000 }, async () => {
    const { entities, calls } = (await specOf(await buildSample(bundler))).points;
    const fields = entities.findings.map((entity) => [entity.name, entity.fields.map(({ name }) => name).join(' ')]);
    expect(Object.fromEntries(fields)).toEqual(FIELDS);

    const rental = entities.findings.find(({ name }) => name === 'Rental');
    expect(rental.relations).toEqual([
      { field: 'customerId', entity: 'entities:Customer', many: false },
      { field: 'equipmentId', entity: 'entities:Equipment', many: false },
    ]);
    expect(rental.fields).toContainEqual({ name: 'days', type: 'number', travels: ['sent', 'received'] });
    expect(rental.fields).toContainEqual(expect.objectContaining({ name: 'notes', type: 'string', optional: true }));

    for (const [name, expected] of Object.entries(CALLS_BY_ENTITY)) {
      const carrying = calls.findings.filter((call) => call.entities?.includes(`entities:${name}`));
      expect(carrying.map(({ id }) => id.replace('calls:', ''))).toEqual(expected);
    }
  });

  test('its libraries alone have no entities and no states', { timeout: 300_000 }, async () => {
    const { entities, states } = (await specOf(await buildLibrariesOnly(bundler))).points;
    expect([...entities.findings, ...states.findings]).toEqual([]);
  });
});
