import { expect, test } from 'vitest';
import { diff } from '../../src/diff/diff.ts';
import { formatAddress, parseAddress } from '../../src/ui/address.ts';
import { differenceRows } from '../../src/ui/compare/difference-rows.ts';
import { layOut } from '../../src/ui/diagram/layout.ts';
import { resourceNamer } from '../../src/ui/model/call-groups.ts';
import { createCatalogue } from '../../src/catalogue/catalogue.ts';
import { routeTree } from '../../src/ui/model/route-tree.ts';
import { search } from '../../src/catalogue/search.ts';
import { visibleRows } from '../../src/ui/model/tree.ts';
import { AWKWARD, call, entity, gap, route, shop, specWith } from '../export/specs.ts';

test('routes nest under the route that they extend, or under a heading', () => {
  const paths = ['/*', '/', '/admin/staff', '/admin/logs', '/orders', '/orders/:id', '/orders/:orderId/edit', '/a/b/c'];
  const tree = routeTree(createCatalogue(specWith({ routes: paths.map((path) => route(path)) })).of('routes'));
  expect(
    visibleRows(tree, new Set()).map(
      ({ node, depth }) => ' '.repeat(depth) + (node.item?.label ?? `[${node.heading}]`),
    ),
  ).toEqual([
    '/',
    '/a/b/c',
    '[/admin]',
    ' /admin/logs',
    ' /admin/staff',
    '/orders',
    ' /orders/:id',
    '  /orders/:orderId/edit',
    '/*',
  ]);
});

test('a resource is the first noun after the base, or deeper where that holds too many calls', () => {
  const many = Array.from({ length: 25 }, (_, index) =>
    ['users', 'groups'].map((noun) => call('GET', `/api/admin/${noun}/n${index}`)),
  ).flat();
  const calls = [call('GET', '/api/v1/orders/{id}'), call('GET', '/x', { origin: 'https://maps.example' }), ...many];
  expect([...new Set(calls.map(resourceNamer(calls)))]).toEqual([
    '/api/v1/orders',
    'Other host: https://maps.example',
    '/api/admin/users',
    '/api/admin/groups',
  ]);
});

test('a link can be followed from both its ends', () => {
  const { linked } = createCatalogue(shop());
  const points = linked('calls:POST /api/orders/{}/pay').map(({ point }) => point);
  expect(points.toSorted()).toEqual(['entities', 'errors', 'roles', 'routes', 'states']);
});

test('search needs every word, looks in notes, and puts labels before details', () => {
  const { entries } = createCatalogue(shop());
  const remarks = new Map([['roles:cashier', { note: 'Ask Payroll' }]]);
  const found = (query) => search(entries, remarks, query).map(({ label }) => label);
  expect(found('post ORDERS')).toEqual(['POST /api/orders/{orderId}/pay']);
  expect(found('payroll')).toEqual(['cashier']);
  expect(found('email')).toEqual(['email: email', 'Customer']);
});

test('an address survives being written and read, and a broken one is the overview', () => {
  for (const text of AWKWARD.filter((each) => each && each.isWellFormed())) {
    const address = { view: 'calls', finding: text, q: text };
    expect(parseAddress(new URL(formatAddress(address), 'file:///index.html').hash)).toEqual(address);
  }
  expect(parseAddress('#/nowhere?%E0=%')).toEqual({ view: 'overview' });
});

test('a diagram with cycles, loops and awkward names has no two boxes on each other', () => {
  const boxes = ['__proto__', 'constructor', '', 'd'].map((id) => ({ id, width: 80, height: 28 }));
  const arrows = [undefined, ...boxes.map(({ id }) => id)].flatMap((from) =>
    boxes.map(({ id }) => ({ from, to: id, lines: ['label'] })),
  );
  const drawing = layOut(boxes, arrows);
  const places = [...drawing.boxes.values()];
  expect(
    places.filter((a) => places.some((b) => a !== b && Math.abs(a.x - b.x) < 80 && Math.abs(a.y - b.y) < 28)),
  ).toEqual([]);
  expect(drawing.arrows.map(({ path }) => path).join()).not.toMatch(/NaN|undefined/);
});

test('a field that a gap could hide is not said to be removed', () => {
  const before = specWith({ entities: [entity('Order', ['id', 'total'])] });
  const after = { ...specWith({ entities: [entity('Order', ['id'])] }), gaps: [gap(null, 'missing-chunk')] };
  expect(differenceRows(diff(before, after))).toMatchObject([
    { status: 'unknown', details: ['field only in the old app: total'] },
  ]);
});

test.each([
  ['/api/admin/segments/12', 'GET /api/admin/segments/{segmentId}'],
  ['/api/admin/segments/validate?x=1', 'GET /api/admin/segments/validate'],
  [
    'https://flags.example:4242/base/api/admin/projects/p1/features?page=2&next=/a',
    'GET /api/admin/projects/{projectId}/features',
  ],
  ['localhost:3000/api/admin/segments/12/', 'GET /api/admin/segments/{segmentId}'],
  ['/api/admin/projects/:id/features', 'GET /api/admin/projects/{projectId}/features'],
  ['projects/${p}/features', 'GET /api/admin/projects/{projectId}/features'],
  ['delete /api/admin/segments/12', 'DELETE /api/admin/segments/{segmentId}'],
  ['https://flags.example/#/projects/p1', '/projects/:projectId/:tab?'],
  ['lastSeenAt', 'GET /api/admin/segments/validate'],
  ['/api/admin/nothing/12', undefined],
])('searching for %s first finds %s', (query, label) => {
  const calls = [
    call('GET', '/api/admin/segments/{segmentId}'),
    call('DELETE', '/api/admin/segments/{segmentId}'),
    call('GET', '/api/admin/segments/validate', { reply: [{ name: 'lastSeenAt' }] }),
    call('GET', '/api/admin/projects/{projectId}/features'),
  ];
  const { entries } = createCatalogue(specWith({ calls, routes: [route('/*'), route('/projects/:projectId/:tab?')] }));
  expect(search(entries, new Map(), query)[0]?.label).toBe(label);
});
