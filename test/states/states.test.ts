import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const ORDERS = `export const load = (show) => fetch('/api/orders').then((reply) => reply.json())
  .then((all) => all.map((order) => show(order.id, order.total, order.buyer, describe(order))));`;

const cases = [
  {
    name: 'comparisons, a switch and a table make one lifecycle',
    code: `${ORDERS}
      const COLOURS = { placed: 'grey', paid: 'green', shipped: 'blue', refunded: 'red' };
      function describe(order) {
        if (order.status === 'placed') return COLOURS[order.status];
        switch (order.status) { case 'paid': return 1; case 'shipped': return 2; default: return 3; }
      }`,
    states: ['lifecycle Order status: paid placed refunded shipped'],
  },
  {
    name: 'an enumeration is kept apart from a lifecycle',
    code: `${ORDERS}
      export const Status = { Open: 'open', Closed: 'closed', Archived: 'archived' };
      const describe = (order) => [order.status === Status.Open, ['post', 'courier', 'pickup', 'locker', 'freight'].includes(order.deliveryMethod)];`,
    states: [
      'enumeration Order delivery method: courier freight locker pickup post',
      'lifecycle Order status: archived closed open',
    ],
  },
  {
    name: 'an enum as TypeScript compiles it, with numbers for values',
    code: `${ORDERS}
      export var Priority;
      (function (e) { e[e.Routine = 0] = 'Routine'; e[e.Urgent = 1] = 'Urgent'; e[e.Critical = 2] = 'Critical'; })(Priority || (Priority = {}));
      const describe = (order) => order.priority === Priority.Urgent;`,
    states: ['enumeration Order priority: Critical Routine Urgent'],
  },
  {
    name: 'variants, keys, actions and the progress of a request are left out',
    code: `fetch('/api/orders');
      export const look = (p) => [p.variant === 'primary', p.variant === 'ghost', p.size === 'sm', p.size === 'lg'];
      export const press = (event) => event.key === 'Enter' || event.key === 'Escape' || event.key === 'Tab';
      export const reduce = (rows, action) => { switch (action.type) { case 'add': return 1; case 'remove': return 2; case 'clear': return 3; } };
      export const spin = (query) => [query.status === 'loading', query.status === 'error', query.status === 'success'];`,
    states: [],
  },
  {
    name: 'a machine that touches no request and no text is left out',
    code: `export const advance = (tour) => {
        if (tour.tourStatus === 'waiting') tour.tourStatus = 'running';
        else if (tour.tourStatus === 'running') tour.tourStatus = 'paused';
        return { className: tour.tourStatus === 'paused' ? 'held' : '' };
      };`,
    states: [],
  },
  {
    name: "a library's machine is left out where the app tests it",
    code: `export const Hint = ({ chat }) => <p title="Assistant">
      {chat.status === 'submitted' ? 'Sent' : chat.status === 'streaming' ? 'Writing' : chat.status === 'ready' ? 'Ask' : ''}</p>;`,
    states: [],
  },
  {
    name: 'two values that are only tested are no whole set',
    code: `${ORDERS} const describe = (order) => [order.status === 'paid', order.status === 'refunded'];`,
    states: [],
  },
  {
    name: 'two enums that share values stay apart',
    code: `${ORDERS}
      export const Status = { Open: 'open', Shipped: 'shipped', Archived: 'archived' };
      export const Folder = { Open: 'open', Shipped: 'shipped', Archived: 'archived', Starred: 'starred' };
      const describe = (order) => [order.status === Status.Open, order.status === Status.Shipped];`,
    states: ['lifecycle Order status: archived open shipped'],
  },
  {
    name: 'two opposites are a whole set',
    code: `${ORDERS} const describe = (order) => [order.status === 'open', order.status === 'closed'];`,
    states: ['lifecycle Order status: closed open'],
  },
  {
    name: 'options that are elements are tied to the field that their control shows, and tabs are none',
    code: `${ORDERS}
      export const Edit = ({ order, tab }) => <div title={order.buyer + order.total + order.id}>
        <select value={order.packaging}><option value="">None</option><option value="crate">Crate</option><option value="pallet">Pallet</option></select>
        <select name="tab" value={tab}><option value="lines">Lines</option><option value="notes">Notes</option></select>
      </div>;
      const describe = (order) => order.packaging;`,
    states: ['enumeration Order packaging: crate pallet'],
  },
  {
    name: "a form's definition gives a field to the thing that has its other fields, and columns are no options",
    code: `${ORDERS}
      const describe = (order) => [order.courier, order.depot];
      export const form = [{ field: 'buyer' }, { field: 'courier' }, { field: 'depot' },
        { field: 'status', meta: { options: { choices: [{ text: 'Placed', value: 'placed' }, { text: 'Paid', value: 'paid' }] } } }];
      export const table = { headers: [{ text: 'Buyer', value: 'buyer' }, { text: 'Depot', value: 'depot' }] };`,
    states: ['lifecycle Order status: paid placed'],
  },
  {
    name: 'two things whose statuses share words keep their own',
    code: `${ORDERS}
      const describe = (order) => [order.status === 'draft', order.status === 'paid', order.status === 'shipped'];
      export const bills = () => fetch('/api/invoices').then((reply) => reply.json()).then((all) => all.map((one) =>
        [one.id, one.dueOn, one.amount, one.status === 'draft', one.status === 'paid', one.status === 'expired']));`,
    states: ['lifecycle Invoice status: draft expired paid', 'lifecycle Order status: draft paid shipped'],
  },
  {
    name: 'one field that holds the members of two enums does not mix them',
    code: `${ORDERS}
      export const Freight = { Air: 'air', Sea: 'sea', Rail: 'rail' };
      export const Pickup = { Locker: 'locker', Desk: 'desk' };
      const describe = (order) => [Freight.Air === order.mode, Freight.Sea === order.mode, Pickup.Desk === order.mode];`,
    states: ['enumeration Order mode: air rail sea'],
  },
  {
    name: 'a few values of a wider set, and a list for one purpose, are left out',
    code: `${ORDERS}
      const describe = (order) => [order.type === 'crate', order.type === 'drum', order.type === 'sack'];
      export const weigh = (word) => { switch (word) { case 'crate': case 'drum': case 'sack': return 1; case 'reel': case 'bale': case 'tote': return 2; } };
      export const shelf = { title: 'Shelf', hiddenCategories: ['spares', 'samples', 'scrap'] };`,
    states: [],
  },
  {
    name: 'a bare field is named from the keys of its messages, and is left out with no name at all',
    code: `fetch('/api/ping');
      export const badge = ({ status, t }) => <b title="Where it is now">
        {[t('parcels.status.' + status), status === 'queued', status === 'shipped', status === 'delivered']}</b>;
      export const dot = ({ phase }) => <i title="Now">{[phase === 'starting', phase === 'syncing', phase === 'synced']}</i>;`,
    states: ['lifecycle Parcel status: delivered queued shipped'],
  },
  {
    name: "a type that tells things apart is not one of those things' own",
    code: `export const load = () => [
        fetch('/api/orders').then((r) => r.json()).then((all) => all.map((o) => [o.id, o.total, o.buyer])),
        fetch('/api/invoices').then((r) => r.json()).then((all) => all.map((i) => [i.id, i.dueOn, i.memo])),
        fetch('/api/parcels').then((r) => r.json()).then((all) => all.map((p) => [p.id, p.weight, p.carrier]))];
      export const known = (s) => [s.order.id, s.order.total, ['order', 'invoice', 'parcel'].includes(s.order.type)];
      export const icon = (s) => [s.order.buyer, s.order.type === 'order', s.order.type === 'invoice', s.order.type === 'parcel'];`,
    states: [],
  },
];

const moves = (state) => state.transitions.map(({ from, to, action, call }) => [from, to, action, call]);

describe.each(bundlers)('built by $name', (bundler) => {
  const statesOf = async (code) => (await specOf(await bundler.build(code))).points.states.findings;

  test.each(cases)('$name', { timeout: 120_000 }, async ({ code, states }) => {
    const found = await statesOf(code);
    expect(found.map(({ kind, name, values }) => `${kind} ${name}: ${values.toSorted().join(' ')}`)).toEqual(states);
  });

  test("a setter's moves start where its guards say", { timeout: 120_000 }, async () => {
    const [state] = await statesOf(`import { useState } from 'react';
      export function Scan() {
        const [step, setStep] = useState('queued');
        return <div>
          {step === 'queued' && <button onClick={() => { setStep('running'); fetch('/api/scans/next'); }}>Start</button>}
          {step === 'running' && <button onClick={() => setStep('paused')}>Hold</button>}
          <button onClick={() => setStep('cancelled')}>Give up</button>
        </div>;
      }`);
    expect(moves(state)).toEqual([
      ['running', 'paused', 'Hold', undefined],
      ['queued', 'running', 'Start', undefined],
      [null, 'cancelled', 'Give up', undefined],
    ]);
  });

  test(
    'a component that shows by a condition guards its control, and another prop does not',
    { timeout: 120_000 },
    async () => {
      const [state] = await statesOf(`import { useState } from 'react';
      const When = ({ condition, show, footer }) => <p>{condition ? show : null}{footer}</p>;
      export function Scan() {
        const [step, setStep] = useState('queued');
        return <div>
          <When condition={step === 'queued'} show={<button onClick={() => { setStep('running'); fetch('/api/scans/next'); }}>Start</button>} />
          <When condition={step === 'running'} footer={<button onClick={() => setStep('cancelled')}>Give up</button>} />
        </div>;
      }`);
      expect(moves(state)).toEqual([
        ['queued', 'running', 'Start', undefined],
        [null, 'cancelled', 'Give up', undefined],
      ]);
    },
  );

  test('a value that is sent is a move by that call', { timeout: 120_000 }, async () => {
    const [state] = await statesOf(`${ORDERS}
      export const save = (id, status) => fetch('/api/orders/' + id, { method: 'PATCH', body: JSON.stringify({ status }) });
      function describe(order) {
        if (order.status === 'paid') save(order.id, 'shipped');
        return order.status === 'shipped' || order.status === 'draft';
      }`);
    expect(state.transitions).toMatchObject([{ from: 'paid', to: 'shipped', call: 'calls:PATCH /api/orders/{}' }]);
  });
});
