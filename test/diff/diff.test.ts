import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMarkdown } from '../../scripts/export-checks.ts';
import { diff, diffToMarkdown, diffToText, POINTS, selectPart } from '../../src/index.ts';
import {
  AWKWARD,
  call,
  constant,
  entity,
  error,
  gap,
  purpose,
  role,
  route,
  rule,
  shop,
  specOfTexts,
  specWith,
  state,
} from '../export/specs.ts';
import { linesOf } from './lines.ts';

const between = (before, after) => linesOf(diff(specWith(before), specWith(after)));

describe('what is our reading and not the app is no difference', () => {
  const evidence = [{ file: 'static/4711.js', line: 3, column: 1, text: 'q' }];
  test.each([
    ['the bundler', 'purpose', purpose('stack', 'Vite'), purpose('stack', 'webpack')],
    ['evidence', 'routes', route('/a'), route('/a', { evidence, certainty: 'inferred' })],
    [
      "a route's parameter",
      'routes',
      route('/a/:id', { redirect: '/b/:id' }),
      route('/a/:key/', { redirect: '/b/:key' }),
    ],
    ["a call's parameter", 'calls', call('GET', '/a/{id}'), call('GET', '/a/{key}')],
    ["a header's case", 'calls', call('GET', '/a', { headers: ['X-A'] }), call('GET', '/a', { headers: ['x-a'] })],
    ['a base written out', 'calls', call('GET', '/a/{id}', { base: 'apiUrl' }), call('GET', '/api/a/{id}')],
    ['a method shown on one side', 'calls', call(null, '/a'), call('PUT', '/a')],
    ["an entity's name", 'entities', entity('Item', ['a', 'b']), entity('LineItem', ['b', 'a'])],
    ['a type shown on one side', 'entities', entity('A', ['a']), entity('A', [{ name: 'a', type: 'date' }])],
    ["a state set's name", 'states', state('status', ['a', 'b']), state('Job.status', ['b', 'a'])],
    ["a form's name", 'validation', rule('a', 'min', 1, { form: 'x' }), rule('a', 'min', 1, { form: 'y' })],
    ['a placeholder', 'errors', error('No {name} here'), error('No {{user}} here')],
    ['a parameter in a meaning', 'constants', constant('Polls /a/{id}', 5), constant('Polls /a/{key}', 5)],
  ])('%s', (_, point, a, b) => {
    expect(between({ [point]: [a] }, { [point]: [b] })).toEqual([]);
  });
});

test.each([
  ['purpose', purpose('title', 'A'), purpose('title', 'B'), ['~ title: B (text: A → B)']],
  ['routes', route('/a'), route('/a/:id'), ['+ /a/:id', '- /a']],
  ['routes', route('/', { redirect: '/a' }), route('/', { redirect: '/b' }), ['~ / (redirect: /a → /b)']],
  ['calls', call('PUT', '/a'), call('PATCH', '/a'), ['+ PATCH /a', '- PUT /a']],
  [
    'calls',
    call('PUT', '/a', { query: ['q'] }),
    call('PUT', '/a', { body: ['q'] }),
    ['~ PUT /a (query parameter removed: q; body field added: q)'],
  ],
  ['entities', entity('A', ['a', 'b']), entity('A', ['a', 'c']), ['~ A (field removed: b; field added: c)']],
  ['entities', entity('A', ['id', 'a']), entity('B', ['id', 'b']), ['+ B', '- A']],
  [
    'states',
    state('S', ['a', 'b']),
    state('S', ['a', 'b'], { transitions: [{ from: 'a', to: 'b' }] }),
    ['~ S (transition added: a → b)'],
  ],
  [
    'states',
    state('S', ['a'], { transitions: [{ from: 'a', to: 'b', guard: 'paid' }] }),
    state('S', ['a'], { transitions: [{ from: 'a', to: 'b' }] }),
    ['~ S (guard of a → b removed: paid)'],
  ],
  ['validation', rule('p', 'minLength', 8), rule('p', 'minLength', 12), ['~ p minLength 12 (value: 8 → 12)']],
  ['roles', role('r', { controls: ['Pay'] }), role('r'), ['~ r (gated control removed: Pay)']],
  ['errors', error('Old', { key: 'k' }), error('New', { key: 'k' }), ['~ New (message: Old → New)']],
  ['constants', constant('Page size', 20), constant('Page size', 50), ['~ Page size = 50 (value: 20 → 50)']],
  ['constants', constant('Page size', 20), constant('Most tags', 20), ['+ Most tags = 20', '- Page size = 20']],
])('a real difference in %s is reported (%#)', (point, a, b, expected) => {
  expect(between({ [point]: [a] }, { [point]: [b] })).toEqual(expected);
});

test('a rule that changes in one form is not taken for the same rule in another', () => {
  const rules = (signIn) => [rule('p', 'min', signIn, { form: 'in' }), rule('p', 'min', 12, { form: 'up' })];
  expect(between({ validation: rules(8) }, { validation: rules(12) })).toEqual(['~ in: p min 12 (value: 8 → 12)']);
});

describe('gaps', () => {
  const calls = [call('GET', '/a/{id}'), call('POST', '/b'), call('POST', '/c')];
  const chunk = (name) => gap(null, 'missing-chunk', { reason: `${name} is absent.` });
  const request = (partial) => gap('calls', 'runtime-input', { partial });

  test.each([
    ['a missing chunk hides anything', [], [chunk('a.js')], '???'],
    ['one that both builds lack explains nothing', [chunk('map-Ab12Cd34.js')], [chunk('map-Zz98Yy76.js')], '---'],
    ['another chunk does', [chunk('map-Ab12Cd34.js')], [chunk('cart-Zz98Yy76.js')], '???'],
    ['a path known in part hides what fits it', [], [request('GET /a/{?}')], '--?'],
    ['an unknown address hides the one call with its method', [], [request('GET {?}')], '--?'],
    ['but cannot stand for several calls', [], [request('POST {?}')], '---'],
    ["another point's gap hides no call", [], [gap('routes', 'budget')], '---'],
    ['nor does a broken source map', [], [gap(null, 'source-map')], '---'],
    ["nor the old app's own gap", [chunk('a.js')], [], '---'],
  ])('%s', (_, before, after, signs) => {
    expect(
      between({ calls, gaps: before }, { gaps: after })
        .map((line) => line[0])
        .join(''),
    ).toBe(signs);
  });

  test('an unknown finding names its gap, is not covered, and is no disagreement', () => {
    const result = diff(specWith({ calls }), specWith({ calls: calls.slice(1), gaps: [chunk('a.js')] }), {
      only: ['calls'],
    });
    expect(result.agree).toBe(true);
    expect(result.points).toMatchObject([
      { unknown: [{ old: calls[0], gap: chunk('a.js') }], coverage: { covered: 2, total: 3 } },
    ]);
    expect(diffToText(result)).toContain('1 more could not be compared');
  });

  test('a field can be hidden too, but a changed value is a change', () => {
    const before = { entities: [entity('A', ['a', 'b'])], constants: [constant('Size', 1)] };
    const after = { entities: [entity('A', ['a'])], constants: [constant('Size', 2)], gaps: [chunk('a.js')] };
    expect(between(before, after)).toEqual(['? A', '~ Size = 2 (value: 1 → 2)']);
  });

  test('what only a recording shows is not missed in the code', () => {
    const recorded = [call('GET', '/a', { seenIn: 'both', query: ['t'] }), call('GET', '/b', { seenIn: 'traffic' })];
    expect(between({ calls: recorded }, { calls: [call('GET', '/a')] })).toEqual(['? GET /b']);
  });
});

describe('parts', () => {
  test.each([{ only: ['calls'] }, { screen: '/orders' }])('a saved part %j agrees with its whole', (options) => {
    expect(linesOf(diff(selectPart(shop(), options), shop()))).toEqual([]);
  });

  test('a screen that the rewrite lacks loses all that it uses', () => {
    const result = diff(shop(), specWith(), { screen: '/orders', only: ['routes', 'calls'] });
    expect(linesOf(result)).toEqual(['- /orders', '- GET /api/orders']);
  });

  test('nothing to compare is trouble, not agreement', () => {
    expect(() => diff(selectPart(shop(), { only: ['calls'] }), shop(), { only: ['routes'] })).toThrow('nothing to');
    expect(() => diff(shop(), shop(), { screen: '/nowhere' })).toThrow('no screen');
  });
});

test('order is ignored, and whatever is dropped is exactly what is removed', () => {
  const all = POINTS.flatMap((point) => shop().points[point].findings.map((finding) => ({ point, finding })));
  const compared = all.filter(({ finding }) => finding.kind !== 'stack');
  const idsIn = (result, kind) => result.points.flatMap((point) => point[kind].map(({ finding }) => finding.id)).sort();
  fc.assert(
    fc.property(fc.shuffledSubarray(compared), (kept) => {
      const of = (point) => kept.filter((entry) => entry.point === point).map(({ finding }) => finding);
      const smaller = specWith(Object.fromEntries(POINTS.map((point) => [point, of(point)])));
      const dropped = compared
        .filter((entry) => !kept.includes(entry))
        .map(({ finding }) => finding.id)
        .sort();
      expect(idsIn(diff(shop(), smaller), 'removed')).toEqual(dropped);
      expect(idsIn(diff(smaller, shop()), 'added')).toEqual(dropped);
      expect(diff(shop(), smaller).totals.added).toBe(0);
    }),
    { seed: 6 },
  );
});

test('awkward strings stay text in both printed forms', async () => {
  const result = diff(specOfTexts(AWKWARD.slice(0, 20)), specOfTexts(AWKWARD.slice(10)));
  expect(await checkMarkdown(diffToMarkdown(result))).toEqual([]);
  expect(diffToText(result)).toContain('\\u001b[31mred');
  expect(diffToText(result).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
