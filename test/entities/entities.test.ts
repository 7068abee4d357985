import { describe, expect, test } from 'vitest';
import { nounOfKey, ownedBy, resourceOf } from '../../src/engine/concepts/entities/names.ts';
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
    entities: ['Harbour: berths depth id name', 'Ship: flag id name tonnage'],
  },
  {
    name: 'a body that is sent elsewhere brings no field',
    code: `${GET}
      const post = (path, body) => fetch(path, { method: 'POST', body: JSON.stringify(body) });
      export const load = () => get('/api/mail-settings').then((s) => [s.relay, s.sender, s.signature, s.quota, s.footer]);
      export const save = (relay, sender, signature, quota) => post('/api/mail-settings', { relay, sender, signature, quota });
      export const fax = (relay, sender, signature, quota, baud) => post('/api/fax-settings', { relay, sender, signature, quota, baud });`,
    entities: ['Mail settings: footer quota relay sender signature'],
  },
  {
    name: "a set's size, a permission, an index and a column of buttons are no fields",
    code: `${GET}
      export const crates = () => get('/api/crates').then((all) => all.map((c) => [c.id, c.weight, c.carrier, c.slotsById]));
      export const shirts = () => get('/api/shirts').then((all) => all.map((s) => [s.id, s.fabric, s.size, s.createdById]));
      export const badge = (state, may) => [state.crates.size, may.crate.create];
      export const columns = [
        { header: 'Weight', accessorKey: 'weight' }, { header: 'Carrier', accessorKey: 'carrier' },
        { header: 'Postcode', accessorKey: 'postcode' }, { header: '', accessorKey: 'download' }];`,
    entities: ['Crate: carrier id postcode weight', 'Shirt: createdById fabric id size'],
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
  {
    name: 'a ref that holds one of a list is that one',
    code: `import { computed } from 'vue'; ${GET}
      export const show = (id) => get('/api/crates').then((all) => {
        const chosen = computed(() => all.find((c) => c.id === id && c.volume));
        return () => [chosen.value, chosen.value.sealed, chosen.value.origin];
      });`,
    entities: ['Crate: id origin sealed volume'],
  },
  {
    name: 'what a screen adds to a copy is no field, unlike one that it converts or changes',
    code: `${GET}
      export const rows = () => get('/api/crates').then((all) => all
        .map((c) => ({ ...c, caption: c.id + c.volume + c.origin, packedOn: new Date(c.packedOn) })));
      export const seal = (id) => get('/api/crates').then((all) => all.map((c) => (c.id === id && c.volume && !c.sealed ? { ...c, sealed: true } : c)));`,
    entities: ['Crate: id origin packedOn sealed volume'],
  },
  {
    name: "a third party's reply is no entity, unlike those of the host that most requests go to",
    code: `${GET} const API = 'https://api.example.com';
      export const ships = () => get(API + '/ships').then((all) => all.map((s) => [s.id, s.tonnage, s.flag]));
      export const others = () => [get(API + '/crews'), get(API + '/docks'), get(API + '/tolls')];
      export const tides = () => get('https://tides.example.org/forecasts').then((all) => all.map((f) => [f.id, f.ebb, f.flood, f.swell]));`,
    entities: ['Ship: flag id tonnage'],
  },
  {
    name: 'a section of the settings is named so, unlike a list that is managed there',
    code: `${GET}
      export const load = () => get('/api/settings/backups').then((b) => [b.folder, b.keepFor, b.hour, b.compress]);
      export const hooks = () => get('/api/settings/webhooks').then((all) => all.map((w) => [w.id, w.secret, w.topic]));`,
    entities: ['Backup settings: compress folder hour keepFor', 'Webhook: id secret topic'],
  },
  {
    name: 'things of one name from different parts of the API stay apart',
    code: `${GET}
      export const plans = () => get('/api/billing/plans').then((all) => all.map((p) => [p.id, p.price, p.seats, p.period, p.trial]));
      export const one = (id) => get('/api/billing/plans/' + id).then((p) => [p.id, p.period, p.coupon]);
      export const floors = () => get('/api/building/plans').then((all) => all.map((p) => [p.seats, p.storey, p.exits]));`,
    entities: ['Plan: coupon id period price seats trial'],
  },
  {
    name: 'a body that says how a list changes brings no fields',
    code: `${GET} const put = (body) => fetch('/api/labels', { method: 'PUT', body: JSON.stringify(body) });
      export const labels = () => get('/api/labels').then((all) => all.map((l) => [l.id, l.shade, l.caption]));
      export const change = (addedLabels, removedLabels) => put({ addedLabels, removedLabels });`,
    entities: ['Label: caption id shade'],
  },
  {
    name: 'a plural that starts with a verb is a thing where it is fetched, and an action where it is posted',
    code: `${GET}
      export const list = () => get('/api/import-jobs').then((all) => all.map((j) => [j.id, j.sheet, j.failures]));
      export const purge = () => fetch('/api/clear-caches', { method: 'POST' }).then((r) => r.json()).then((all) => all.map((c) => [c.id, c.freed, c.tier]));`,
    entities: ['Import job: failures id sheet'],
  },
  {
    name: 'a longer name is that of the thing when it starts with two words of it, and not with one',
    code: `${GET}
      export const runs = () => get('/api/print-runs').then((all) => all.map((r) => [r.id, r.copies, r.paper]));
      export const books = () => get('/api/books').then((all) => all.map((b) => [b.id, b.isbn, b.author]));
      export const a = (s) => [s.printRunEntry.copies, s.printRunEntry.paper, s.printRunEntry.proofed];
      export const b = (s) => [s.bookLoan.isbn, s.bookLoan.author, s.bookLoan.dueOn];`,
    entities: ['Book: author id isbn', 'Print run: copies id paper proofed'],
  },
  {
    name: "a variable named after a thing's meta is that meta only if it has its fields",
    code: `${GET}
      export const load = () => get('/api/boards').then((all) => all.map((b) => [b.id, b.lanes, b.owner]));
      export const a = (s) => [s.board.lanes, s.board.meta.tint, s.board.meta.zoom, s.board.meta.pinned, s.board.meta.wallpaper, s.board.meta.density, s.board.meta.ruler];
      export const b = (s) => [s.boardMeta.tint, s.boardMeta.zoom, s.boardMeta.snap];
      export const c = (s) => [s.boardMeta.id, s.boardMeta.lanes];`,
    entities: ['Board: id lanes meta owner', 'Board meta: density pinned ruler snap tint wallpaper zoom'],
  },
  {
    name: 'what a screen pins once on a thing that is seen everywhere is no field',
    code: `${GET}
      export const load = () => get('/api/crates').then((all) => all.map((c) => [c.id, c.volume, c.origin]));
      export const uses = [${Array.from({ length: 30 }, (_, at) => `(s) => [${at}, s.crate.volume, s.crate.origin]`).join()}];
      export const row = (s) => [s.crate.id, s.crate.volume, s.crate.origin, s.crate.hideBadge, s.crate.sealed];`,
    entities: ['Crate: id origin sealed volume'],
  },
  {
    name: 'a resource that is met everywhere is not taken for another that has its fields',
    code: `${GET}
      export const links = () => get('/api/links').then((all) => all.map((l) => [l.id, l.sheet, l.column, l.rule, l.peer]));
      export const cells = () => get('/api/slabs').then((all) => all.map((c) => [c.id, c.sheet, c.column, c.rule]));
      export const uses = [${Array.from({ length: 32 }, (_, at) => `(s) => [${at}, s.link.sheet, s.link.peer, s.slab.sheet, s.slab.rule]`).join()}];`,
    entities: ['Link: column id peer rule sheet', 'Slab: column id rule sheet'],
  },
  {
    name: "a protocol's grant is no entity, unlike a stored thing that expires",
    code: `${GET}
      export const grant = () => get('/api/grants').then((g) => [g.user_code, g.device_code, g.interval, g.expires_in]);
      export const passes = () => get('/api/vouchers').then((all) => all.map((v) => [v.id, v.worth, v.expires_in]));`,
    entities: ['Voucher: expires_in id worth'],
  },
  {
    name: 'what goes by another name brings no fields',
    code: `${GET}
      export const users = () => get('/api/users').then((all) => all.map((u) => [u.id, u.email, u.phone, u.city, u.zone]));
      export const claims = (s) => [s.pass.email, s.pass.phone, s.pass.city, s.pass.zone, s.pass.exp];`,
    entities: ['User: city email id phone zone'],
  },
  {
    name: 'a thing that was only glimpsed is completed by a full sighting',
    code: `${GET}
      export const load = () => get('/api/printers').then((all) => all.map((p) => [p.id, p.serial, p.vendor, p.settings.tray, p.settings.duplex, p.settings.dpi, p.settings.toner]));
      export const one = () => get('/api/printers/1/settings').then((s) => [s.tray, s.duplex, s.dpi]);
      export const edit = (s) => [s.printer.tray, s.printer.duplex, s.printer.dpi, s.printer.toner, s.printer.staple, s.printer.collate, s.printer.banner, s.printer.sleep, s.printer.quota];`,
    entities: [
      'Printer: id serial settings vendor',
      'Printer settings: banner collate dpi duplex quota sleep staple toner tray',
    ],
  },
  {
    name: 'a part without an identity is named after its whole',
    code: `${GET}
      export const load = () => get('/api/alarms').then((all) => all.map((a) => [a.id, a.threshold, a.sensor]));
      export const show = (s) => [s.alarm.id, s.alarm.sensor, ...(({ channel, sound, repeat, snooze, volume, vibrate }) => [channel, sound, repeat, snooze, volume, vibrate])(s.alarm.delivery)];
      export const brief = (s) => [s.alarm.threshold, s.alarm.delivery.channel, s.alarm.delivery.sound, s.alarm.delivery.repeat, s.alarm.delivery.snooze, s.alarm.delivery.volume, s.alarm.delivery.vibrate];`,
    entities: ['Alarm: delivery id sensor threshold', 'Alarm delivery: channel repeat snooze sound vibrate volume'],
  },
  {
    name: 'what a path names after a screen is named by what the code keeps',
    code: `const post = (body) => fetch('/api/workbench', { method: 'POST', body: JSON.stringify(body) });
      export const list = () => fetch('/api/workbench').then((r) => r.json()).then((all) => all.map((q) => [q.id, q.measure, q.bucket, q.span]));
      export const save = (measure, bucket, span) => post({ measure, bucket, span });
      export const show = (s) => [s.query.id, s.query.measure, s.query.bucket, s.query.span];
      export const copy = (s) => [s.query.span, s.query.measure, s.query.bucket, s.query.id].join();`,
    entities: ['Workbench query: bucket id measure span'],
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

  test("a thing's own settings and version are no relation to their namesakes", { timeout: 120_000 }, async () => {
    const code = `${GET}
      export const settings = () => get('/api/settings').then((s) => [s.timezone, s.currency, s.senderAddress, s.printers]);
      export const versions = () => get('/api/versions').then((all) => all.map((v) => [v.id, v.changelog, v.releasedOn]));
      export const printers = () => get('/api/printers').then((all) => all.map((p) => [p.id, p.tray, p.settings, p.version]));
      export const jobs = () => get('/api/jobs').then((all) => all.map((j) => [j.id, j.copies, j.printer, j.versionId]));`;
    const { findings } = (await specOf(await bundler.build(code))).points.entities;
    expect(
      Object.fromEntries(findings.map(({ name, relations }) => [name, relations.map(({ field }) => field)])),
    ).toEqual({
      Job: ['printer', 'versionId'],
      Printer: [],
      Settings: [],
      Version: [],
    });
  });

  test.for([
    ['widths', '{ label: 200, carrier: 120, postcode: 80, sender: 160 }', []],
    ['switches', '{ label: true, carrier: true, postcode: false, sender: true }', []],
    ['rules', '{ label: [Boolean], carrier: [Boolean], postcode: [Boolean], sender: [Boolean] }', []],
    [
      'descriptions',
      "{ label: { format: 'uri' }, carrier: { example: 'Swift' }, postcode: window.p, sender: window.s }",
      [],
    ],
    ['default counts', '{ carrier: 1, postcode: 5, sender: 0, id: 0 }', ['number', 'number', 'number', 'number']],
    [
      'mixed defaults',
      "{ label: '', carrier: [], postcode: 1000, sender: false }",
      ['array', 'string', 'number', 'boolean'],
    ],
  ])('the types that an object of %s shows', { timeout: 120_000 }, async ([, table, types]) => {
    const code = `${GET}
      export const parcels = () => get('/api/parcels').then((all) => all.map((p) => [p.id, p.label, p.carrier, p.postcode, p.sender]));
      export const table = ${String(table)};`;
    const [parcel] = (await specOf(await bundler.build(code))).points.entities.findings;
    expect(parcel.fields.flatMap(({ type }) => type ?? [])).toEqual(types);
  });

  test('types, relations and what a call carries', { timeout: 120_000 }, async () => {
    const code = `${GET}
      export const team = (id) => get('/api/teams/' + id).then((t) =>
        [t.id, t.motto.trim(), new Date(t.foundedOn), t.players.map((p) => [p.id, p.shirt * 2, p.teamId])]);
      export const players = () => get('/api/players').then((all) => all.map((p) => [p.id, p.shirt, p.injured === true]));`;
    const { entities, calls } = (await specOf(await bundler.build(code))).points;
    const [player, team] = entities.findings;
    const fields = [
      { name: 'foundedOn', type: 'date' },
      { name: 'id' },
      { name: 'motto', type: 'string' },
      { name: 'players', type: 'array' },
    ];
    expect(team.fields).toEqual(fields.map((field) => ({ ...field, travels: ['received'] })));
    expect(team.relations).toEqual([{ field: 'players', entity: player.id, many: true }]);
    expect(player.relations).toEqual([{ field: 'teamId', entity: team.id, many: false }]);
    const call = calls.findings.find(({ path }) => path.startsWith('/api/teams'));
    expect(call.entities).toEqual([player.id, team.id]);
    expect(call.reply).toEqual(fields);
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
  ['/api/api-keys', 'api key', false],
  ['/users/me', 'user', false],
])('the path %s is about "%s"', (path, noun, isAction) => {
  expect(resourceOf({ path })).toMatchObject({ noun, isAction });
});

test.each([
  ['mail', 'config', 'mail config'],
  ['mail settings', 'config', 'mail settings'],
])('"%s" and its "%s" make "%s"', (owner, noun, name) => {
  expect(ownedBy(owner, noun)).toBe(name);
});
