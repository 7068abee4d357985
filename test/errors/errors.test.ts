import { beforeAll, describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const cases = [
  {
    name: 'a toast in a catch belongs to the call that was tried, not to the reload after it',
    code: `const put = async (id) => fetch('/api/orders/' + id, { method: 'PUT' });
      export async function save(order) {
        try { await put(order.id); await fetch('/api/orders'); window.toast.success('Order saved successfully'); }
        catch (e) { console.error('Failed to put order:', e); window.toast.error(\`Order \${order.number} was kept as it is\`); }
      }`,
    errors: ['Order {number} was kept as it is <PUT /api/orders/{}>'],
  },
  {
    name: 'a status, with the message that it leads to',
    code: `export const book = () => fetch('/api/seats', { method: 'POST' }).then((reply) => {
        if (reply.status === 409) window.show('Someone took that seat first');
      });
      export const isLate = (parcel) => parcel.weight === 404;`,
    errors: ['Someone took that seat first 409 <POST /api/seats>', 'HTTP 409 Conflict 409 <POST /api/seats>'],
  },
  {
    name: "an error's code, but not a key's or the platform's",
    code: `export const pay = () => fetch('/api/pay', { method: 'POST' }).catch((e) => {
        if (e.code === 'CARD_BLOCKED') window.retry(); else if (e.code === 'ECONNABORTED') window.wait();
      });
      export const onKey = (event) => event.code === 'ArrowDown' || event.code === 'SUMMER_SALE';`,
    errors: ['CARD_BLOCKED <POST /api/pay>'],
  },
  {
    name: 'a throw for a bad reply, but not one for developers',
    code: `export async function load(store) {
        if (!store) throw new Error('Store not found');
        if (!store.ready) throw new TypeError('Invalid store given');
        const reply = await fetch('/api/stock');
        if (!reply.ok) throw new Error('The stock list is out of reach');
        return reply.json();
      }`,
    errors: ['The stock list is out of reach <GET /api/stock>'],
  },
  {
    name: 'a tone or a rule marks an error, and help, questions and comparisons do not',
    code: `export const warn = () => window.notify({ type: 'error', text: 'Pick a warehouse before shipping' });
      export const rules = [(value) => !!value || 'Warehouse is required'];
      export const field = { label: 'Invalid rows', placeholder: 'Failed to deliver', description: 'Must be a short name' };
      export const ask = () => window.alert('This cannot be undone');
      export const isOffline = (e) => e.message === 'Failed to fetch' || e.message.includes('Unable to connect');
      fetch('/api/warehouses');`,
    errors: ['Pick a warehouse before shipping', 'Warehouse is required'],
  },
];

const summary = ({ message, status, calls }) =>
  [message, status, calls && `<${calls.map((id) => id.replace('calls:', '')).join()}>`].filter(Boolean).join(' ');

describe.each(bundlers)('errors, built by $name', (bundler) => {
  const specs = new Map();
  beforeAll(async () => {
    for (const { name, code } of cases) specs.set(name, await specOf(await bundler.build(code)));
  }, 240_000);

  test.each(cases)('$name', ({ name, errors }) => {
    expect(specs.get(name).points.errors.findings.map(summary)).toEqual(errors);
  });

  test('a call lists the statuses that are handled for it', () => {
    expect(specs.get(cases[1].name).points.calls.findings).toMatchObject([{ path: '/api/seats', statuses: [409] }]);
  });
});
