import { expect, test } from 'vitest';
import { checkMarkdown, renderMarkdown } from '../../scripts/export-checks.ts';
import { oneLine } from '../../src/export/text.ts';
import { POINT_TITLES, selectPart, toMarkdown } from '../../src/index.ts';
import { AWKWARD, call, entity, error, gap, route, shop, specWith, state } from './specs.ts';

const textsOf = (spec, selector) =>
  [...renderMarkdown(toMarkdown(spec)).querySelectorAll(selector)].map(({ textContent }) => textContent);
const NUMBERED = Object.values(POINT_TITLES).map((title, index) => `${index + 1}. ${title}`);

test('has the nine numbered headings between the contents and the gaps', () => {
  expect(textsOf(shop(), 'h2')).toEqual(['Contents', ...NUMBERED, 'Screen by screen', 'Gaps']);
});

test('a point without findings says why', () => {
  expect(textsOf(specWith(), 'h2 + p').filter((text) => text === 'Not shown. No code has any.')).toHaveLength(9);
});

test("a screen's section has what it uses and nothing of another screen", () => {
  const section = toMarkdown(shop()).split('### Screen `/orders/:id`')[1];
  for (const used of ['POST /api/orders/{orderId}/pay', 'Payment (`note`)', 'cashier', 'Already paid']) {
    expect(section).toContain(used);
  }
  expect(section).not.toContain('Could not load');
});

test('a part has only its own points, under their usual numbers', () => {
  const part = selectPart(shop(), { only: ['calls', 'routes'] });
  expect(textsOf(part, 'h2').filter((text) => /^\d/.test(text))).toEqual([NUMBERED[1], NUMBERED[6]]);
});

test.each(AWKWARD.filter((text) => text.trim()))('%j reads the same once rendered', (text) => {
  const spec = specWith({ errors: [error(text, { key: text })] });
  spec.input.notes = [text];
  expect(textsOf(spec, 'td').map(oneLine)).toEqual([oneLine(text), oneLine(text), 'main.js:1:5']);
  expect(textsOf(spec, 'li')[0]).toBe(oneLine(text));
});

test('evidence is short, yet tells files of one name apart, and prefers the original source', () => {
  const at = (file, more = {}) => ({ evidence: [{ file, line: 1, column: 9, ...more }] });
  const original = { source: '../src/pages/orders.tsx', line: 12, column: 3 };
  const routes = [
    route('/a', at('app/a/page.js')),
    route('/b', { ...at('app/b/page.js'), certainty: 'inferred' }),
    route('/c', at('assets/x.js', { original })),
  ];
  expect(textsOf(specWith({ routes }), 'td:last-child')).toEqual([
    'a/page.js:1:9',
    'b/page.js:1:9 (inferred)',
    'orders.tsx:12',
  ]);
});

test('a transition with no known start is not drawn as the initial one', () => {
  const transitions = [
    { from: null, to: 'void' },
    { from: 'draft', to: 'paid' },
  ];
  const [diagram] = textsOf(specWith({ states: [state('Bill', ['draft', 'paid', 'void'], { transitions })] }), 'pre');
  expect(diagram).toContain('start not shown');
  expect(diagram).not.toContain('[*]');
});

test('a big app gets small diagrams and calls by resource, with every link whole', async () => {
  const many = (make) => Array.from({ length: 100 }, (_, index) => make(index));
  const relations = [{ field: 'owner', entity: 'entities:E0', many: false }];
  const spec = specWith({
    entities: many((index) => entity(`E${index}`, ['id'], { relations })),
    calls: many((index) => call('GET', `/api/v1/r${index % 4}/x${index}`)),
  });
  expect(textsOf(spec, 'pre').map((diagram) => diagram.split('-->').length - 1)).toEqual([30, 30, 30, 10]);
  expect(textsOf(spec, 'h3').slice(-4)).toEqual(['Calls: r0', 'Calls: r1', 'Calls: r2', 'Calls: r3']);
  expect(await checkMarkdown(toMarkdown(spec))).toEqual([]);
});

test('gaps are grouped by cause, with the remedy once', () => {
  const gaps = [gap('calls', 'runtime-input', { partial: 'POST {?}' }), gap('routes', 'runtime-input')];
  const markdown = toMarkdown(specWith({ gaps }));
  expect(markdown).toContain('### Values known only at run time (2)');
  expect(markdown).toContain('`POST {?}`');
  expect(markdown.split('Supply more.')).toHaveLength(2);
});

test("a reviewer's words are marked as theirs, and a note on a lost finding is kept", () => {
  const calls = [
    call('GET', '/a', { review: { status: 'confirmed', name: 'List', note: 'Slow' } }),
    call('GET', '/b', { review: { status: 'added' }, evidence: [] }),
  ];
  const review = { rejected: 2, orphans: [{ id: 'calls:GET /c', label: 'GET /c', note: 'Keep this' }] };
  const spec = { ...specWith({ calls }), review };
  expect(textsOf(spec, 'td strong')).toEqual([
    'Confirmed by the reviewer.',
    "Reviewer's name: List.",
    "Reviewer's note: Slow",
    'Added by the reviewer.',
  ]);
  expect(textsOf(spec, 'td').slice(-2)).toEqual(['GET /c', 'Keep this']);
});

test('a long guard that many routes inherit is written once', () => {
  const guard = 'may redirect to /login when signed out';
  const routes = ['/a', '/b', '/c'].map((path) => route(path, { guards: [guard, 'admin'] }));
  expect(textsOf(specWith({ routes }), 'td:nth-child(2)')).toEqual(['G1; admin', 'G1; admin', 'G1; admin']);
  expect(textsOf(specWith({ routes }), 'li')).toContain(`G1: ${guard}`);
});

test("a screen's own errors come before those that every screen shows", () => {
  const errors = [error('Anywhere'), error('Only here')];
  const [shared, own] = errors.map(({ id }) => id);
  const routes = [route('/a', { uses: { errors: [shared, own] } }), route('/b', { uses: { errors: [shared] } })];
  expect(toMarkdown(specWith({ routes, errors }))).toContain('**Errors:** “Only here”, “Anywhere”');
});
