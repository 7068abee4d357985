import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

/** Each form's rules: field, rule, value and message. */
const EXPECTED = {
  'Add equipment': [
    ['dailyRate', 'min', 5, 'The lowest daily rate is £5.'],
    ['name', 'maxLength', 80, 'That name is too long.'],
    ['name', 'required', 'Give the equipment a name.'],
    ['serialNumber', 'pattern', String.raw`/^[A-Z]{2}-\d{5}$/`, 'Serial numbers look like AB-12345.'],
    ['serialNumber', 'required', 'Enter the serial number.'],
  ],
  'Customer details': [
    ['creditLimit', 'min', 0],
    ['email', 'email'],
    ['email', 'required'],
    ['name', 'maxLength', 120],
    ['name', 'required'],
    ['phone', 'pattern', '[0-9 +]{7,16}'],
  ],
  'Form for POST /api/v1/rentals/{rentalId}/cancel': [
    ['reason', 'maxLength', 200],
    ['reason', 'minLength', 10, 'Give a reason of at least 10 characters.'],
  ],
  'Form for PUT /api/v1/equipment/{equipmentId}/photo': [
    ['file size', 'max', 5 * 1024 * 1024, 'That photo is too large.'],
  ],
  'New rental': [
    ['customerId', 'required', 'Choose a customer.'],
    ['days', 'integer'],
    ['days', 'max', 28, 'Longer hires need a contract.'],
    ['days', 'min', 1],
    ['equipmentId', 'required', 'Choose the equipment.'],
    ['notes', 'maxLength', 500],
    ['startDate', 'required', 'Choose a start date.'],
  ],
  Payments: [
    ['amount', 'max', 10_000],
    ['amount', 'min', 1],
    ['amount', 'required'],
  ],
  'Sign in to Toolshed': [
    ['email', 'email', 'Enter your work email address.'],
    ['password', 'minLength', 8, 'That password is too short.'],
  ],
};

const ENTITIES = {
  'Add equipment': 'entities:Equipment',
  'Customer details': 'entities:Customer',
  'New rental': 'entities:Rental',
};

describe.each(bundlers)('the sample, built by $name', (bundler) => {
  test('has its rules, by form and entity', { timeout: 300_000 }, async () => {
    const { findings } = (await specOf(await buildSample(bundler))).points.validation;
    const forms = {};
    for (const { form, field, rule, value, message } of findings) {
      (forms[form] ??= []).push([field, rule, value, message].filter((part) => part !== undefined));
    }
    expect(forms).toEqual(EXPECTED);
    expect(Object.fromEntries(findings.map(({ form, entity }) => [form, entity]))).toEqual(ENTITIES);
  });
});
