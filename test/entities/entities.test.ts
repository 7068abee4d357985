import { describe, expect, test } from 'vitest';
import { nounOfKey, resourceOf } from '../../src/engine/facts/entities/names.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const GET = `const get = (path) => fetch(path).then((reply) => reply.json());`;

const cases = [
  {
    name: 'a body and the reads of a reply are one entity, without the envelope',
    code: `${GET}
      export async function list() {
        const { items, total, nextCursor } = await get('/api/invoices');
        return [total, nextCursor, items.map((row) => row.id + row.dueOn + row.amount.toFixed(2))];
      }
      export const add = (amount, memo) => fetch('/api/invoices', { method: 'POST', body: JSON.stringify({ amount, memo }) });`,
    entities: ['Invoice: amount dueOn id memo'],
  },
  {
    name: 'a reply is followed through state and props, and the props are no entity',
    code: `import { useEffect, useState } from 'react'; ${GET}
      const Card = ({ data, compact, heading, footer, tone }) => <p title={heading} className={tone}>{compact ? data.isbn : data.author}{footer}</p>;
      export const Other = Card;
      export function Shelf() {
        const [rows, setRows] = useState([]);
        useEffect(() => { get('/api/books').then(setRows); }, []);
        return rows.map((row) => <Card key={row.id} data={row} compact heading={row.title} footer="x" tone="plain" />);
      }`,
    entities: ['Book: author id isbn title'],
  },
  {
    name: 'one thing under several names is one entity',
    code: `${GET}
      export const load = (id) => get('/api/tickets/' + id).then((t) => [t.id, t.subject, t.assignee, t.dueOn]);
      export const line = (state) => state.selectedTicket.subject + state.selectedTicket.watchers;
      export const brief = (view) => [view.issue.id, view.issue.subject, view.issue.assignee, view.issue.dueOn];`,
    entities: ['Ticket: assignee dueOn id subject watchers'],
  },
  {
    name: 'a helper that two things pass through does not join them',
    code: `${GET}
      export const caption = (thing) => thing.id + thing.name;
      export const ship = () => get('/api/ships/1').then((s) => [caption(s), s.id, s.tonnage, s.flag]);
      export const port = () => get('/api/harbours/1').then((h) => [caption(h), h.id, h.berths, h.depth]);`,
    entities: ['Harbour: berths depth id', 'Ship: flag id tonnage'],
  },
  {
    name: "a table's columns add fields",
    code: `${GET}
      export const load = () => get('/api/parcels').then((all) => all.map((p) => [p.id, p.weight, p.carrier]));
      export const columns = [
        { header: 'Weight', accessorKey: 'weight' }, { header: 'Carrier', accessorKey: 'carrier' },
        { header: 'Postcode', accessorKey: 'postcode' }, { header: '', accessorKey: 'actions' }];`,
    entities: ['Parcel: carrier id postcode weight'],
  },
  {
    name: 'events, styles, services, menu entries and texts are not entities',
    code: `fetch('/api/users');
      export const drag = (s) => [s.event.clientX, s.event.clientY, s.event.id, s.event.pressure, s.event.tiltX];
      export const look = { card: { id: 1, padding: 4, fontSize: 12, borderRadius: 2, opacity: 1 } };
      export const call = (s) => [s.user.id, s.user.list(), s.user.save(), s.user.remove(), s.user.region];
      export const menu = (s) => s.entries.map((e) => [e.id, e.href, e.tooltip, e.disabled, e.shortcut]);
      export const texts = { user: { id: 'Number', email: 'Your address', phone: 'Your phone', city: 'Your town' } };`,
    entities: [],
  },
  {
    name: 'a name that anything may have brings no fields of its own',
    code: `${GET}
      export const load = () => get('/api/nodes').then((all) => all.map((n) => [n.id, n.region, n.capacity]));
      export const drawn = (graph) => [graph.node.id, graph.node.pinned];
      export const spare = (view) => [view.node.capacity, view.node.reserved];`,
    entities: ['Node: capacity id region reserved'],
  },
  {
    name: "a call's arguments, a report on a process and a value's definition are not entities",
    code: `${GET}
      export const draw = (prompt, size, quality, seed) =>
        fetch('/api/generations', { method: 'POST', body: JSON.stringify({ prompt, size, quality, seed }) });
      export const poll = () => get('/api/tunnel/status').then((s) => [s.running, s.installed, s.canStart, s.pid]);
      export const ports = () => get('/api/ports');
      export const form = (s) => [s.port.type, s.port.default, s.port.minimum, s.port.maximum, s.port.enum];`,
    entities: [],
  },
  {
    name: 'what is read from the plural is no field of one',
    code: `${GET}
      export const load = () => get('/api/crates').then((all) => all.map((c) => [c.id, c.volume, c.origin]));
      export const tally = (view) => [view.crates.overdue, view.crate.sealed];`,
    entities: ['Crate: id origin sealed volume'],
  },
  {
    name: 'one object with a switch is named as settings',
    code: `${GET} export const load = () => get('/api/mail').then((m) => [m.enabled, m.host, m.port, m.sender]);`,
    entities: ['Mail settings: enabled host port sender'],
  },
  {
    name: "a call's arguments and its result are no entity, unlike what is sent and read back",
    code: `const post = (path, body) => fetch(path, { method: 'POST', body: JSON.stringify(body) }).then((reply) => reply.json());
      export const price = (zone, volume) => post('/api/estimates', { zone, volume }).then((r) => [r.cost, r.hours, r.toll]);
      export const book = (origin, weight) => post('/api/parcels', { origin, weight }).then((r) => [r.origin, r.weight, r.fare, r.carrier]);`,
    entities: ['Parcel: carrier fare origin weight'],
  },
  {
    name: 'two things that share only who made them stay apart',
    code: `${GET}
      export const notes = () => get('/api/notes').then((all) => all.map((n) => [n.id, n.pinned, n.remark, n.created_by, n.created_by_email, n.created_by_name]));
      export const audits = () => get('/api/audits').then((all) => all.map((a) => [a.id, a.verb, a.address, a.created_by, a.created_by_email, a.created_by_name]));`,
    entities: [
      'Audit: address created_by created_by_email created_by_name id verb',
      'Note: created_by created_by_email created_by_name id pinned remark',
    ],
  },
  {
    name: "a ref's value is no field, unlike a value that stands beside other fields",
    code: `${GET}
      export const crates = () => get('/api/crates').then((all) => all.map((c) => [c.id, c.volume, c.sealed]));
      export const show = (view) => view.crates.map((crate) => crate.value);
      export const readings = () => get('/api/readings').then((all) => all.map((r) => [r.id, r.sensor, r.takenOn, r.value]));`,
    entities: ['Crate: id sealed volume', 'Reading: id sensor takenOn value'],
  },
];

describe.each(bundlers)('built by $name', (bundler) => {
  test.each(cases)('$name', { timeout: 120_000 }, async ({ code, entities }) => {
    const { findings } = (await specOf(await bundler.build(code))).points.entities;
    expect(findings.map(({ name, fields }) => `${name}: ${fields.map((field) => field.name).join(' ')}`)).toEqual(
      entities,
    );
  });

  test('a tally of things is no relation to them', { timeout: 120_000 }, async () => {
    const code = `${GET}
      export const players = () => get('/api/players').then((all) => all.map((p) => [p.id, p.shirt, p.injured]));
      export const tally = () => get('/api/league/stats').then((s) => [s.players, s.goals, s.fouls, s.draws, s.season, s.attendance, s.topScorer]);`;
    const { findings } = (await specOf(await bundler.build(code))).points.entities;
    expect(findings.find(({ name }) => name === 'League stats').relations).toEqual([]);
  });

  test('types, relations and what a call carries', { timeout: 120_000 }, async () => {
    const code = `${GET}
      export const team = (id) => get('/api/teams/' + id).then((t) =>
        [t.id, t.motto.trim(), new Date(t.foundedOn), t.players.map((p) => [p.id, p.shirt * 2, p.teamId])]);
      export const players = () => get('/api/players').then((all) => all.map((p) => [p.id, p.shirt, p.injured === true]));`;
    const { entities, calls } = (await specOf(await bundler.build(code))).points;
    const [player, team] = entities.findings;
    expect(team.fields).toEqual([
      { name: 'foundedOn', type: 'date' },
      { name: 'id' },
      { name: 'motto', type: 'string' },
      { name: 'players', type: 'array' },
    ]);
    expect(team.relations).toEqual([{ field: 'players', entity: player.id, many: true }]);
    expect(player.relations).toEqual([{ field: 'teamId', entity: team.id, many: false }]);
    const call = calls.findings.find(({ path }) => path.startsWith('/api/teams'));
    expect(call.entities).toEqual([player.id, team.id]);
    expect(call.reply).toEqual(team.fields);
  });
});

test.each([
  ['selectedOrderItems', 'order'],
  ['ordersById', 'order'],
  ['jobsForProject', 'job'],
  ['apiKeys', 'api key'],
  ['data', ''],
  ['isOpen', ''],
  ['Xe', ''],
])('the key %s names "%s"', (key, noun) => {
  expect(nounOfKey(key)).toBe(noun);
});

test.each([
  ['/api/v2/purchase-orders/{id}', 'purchase order', false],
  ['/orders/{id}/cancel', 'order', true],
  ['/cameras/{id}/settings', 'camera settings', false],
  ['/users/me', 'user', false],
])('the path %s is about "%s"', (path, noun, isAction) => {
  expect(resourceOf({ path })).toMatchObject({ noun, isAction });
});
