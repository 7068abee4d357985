// Specifications written directly, for what no app conveniently shows.
import { callId, findingId, routeId } from '../../src/engine/spec/ids.ts';
import type { Spec } from '../../src/engine/spec/types.ts';
import { POINTS } from '../../src/engine/spec/vocabulary.ts';

const base = { certainty: 'derived', evidence: [{ file: 'assets/main.js', line: 1, column: 5, text: 'x' }] };
const fields = (list) => list.map((field) => (typeof field === 'string' ? { name: field } : field));

export const purpose = (kind, text) => ({ ...base, id: findingId('purpose', kind, text), kind, text });

export function route(path, more = {}) {
  const parameters = [...path.matchAll(/:(\w+)/g)].map(([, name]) => name);
  const uses = more.uses && { calls: [], validation: [], roles: [], errors: [], ...more.uses };
  return { ...base, id: routeId(path), path, parameters, ...more, uses };
}

export function call(method, path, more = {}) {
  const parameters = [...(path ?? '').matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const made = { protocol: 'http', method, path, parameters, query: [], headers: [], ...more };
  return { ...base, id: callId(made), ...made, body: fields(more.body ?? []) };
}

export function entity(name, list, more = {}) {
  return { ...base, id: findingId('entities', name), name, fields: fields(list), relations: [], ...more };
}

export function state(name, values, more = {}) {
  return { ...base, id: findingId('states', name), name, kind: 'lifecycle', values, transitions: [], ...more };
}

export function rule(field, name, value, more = {}) {
  return { ...base, id: findingId('validation', more.form, field, name), field, rule: name, value, ...more };
}

export function role(name, gates = {}, more = {}) {
  const all = { routes: [], calls: [], controls: [], ...gates };
  return { ...base, id: findingId('roles', name), name, kind: 'role', gates: all, ...more };
}

export function error(message, more = {}) {
  return { ...base, id: findingId('errors', message), kind: 'message', message, ...more };
}

export function constant(meaning, value, more = {}) {
  return { ...base, id: findingId('constants', meaning), kind: 'limit', meaning, value, ...more };
}

export function gap(point, cause, more = {}) {
  return { point, cause, reason: `A ${cause} gap.`, remedy: 'Supply more.', evidence: base.evidence, ...more };
}

export function specWith({ gaps = [], name = 'Shop', ...findings } = {}): Spec {
  const section = (list = []) =>
    list.length > 0 ? { findings: list } : { findings: [], notShown: 'No code has any.' };
  const points = Object.fromEntries(POINTS.map((point) => [point, section(findings[point])]));
  const input = { scripts: 1, characters: 1000, notes: [] };
  return JSON.parse(JSON.stringify({ format: 1, app: { name, stack: [] }, input, points, gaps }));
}

/** A small app with every kind of finding and link. */
export function shop(): Spec {
  const [order, customer] = ['entities:Order', 'entities:Customer'];
  const screen = routeId('/orders/:id');
  const list = call('GET', '/api/orders', { query: ['page'], entities: [order], screens: [routeId('/orders')] });
  const pay = call('POST', '/api/orders/{orderId}/pay', {
    body: [{ name: 'total', optional: false }, 'note'],
    headers: ['Authorization', 'X-Trace'],
    statuses: [409],
    entities: [order],
    screens: [screen],
  });
  const note = rule('note', 'maxLength', 200, { form: 'Payment', entity: order, message: 'Too long' });
  return specWith({
    purpose: [purpose('title', 'Shop'), purpose('navigation', 'Orders'), purpose('stack', 'Vite')],
    routes: [
      route('/', { redirect: '/orders' }),
      route('/orders', { title: 'Orders', uses: { calls: [list.id] } }),
      route('/orders/:id', { uses: { calls: [pay.id], validation: [note.id] } }),
    ],
    entities: [
      entity('Customer', ['id', { name: 'email', type: 'string' }]),
      entity('Order', ['id', { name: 'total', type: 'number' }, 'status', 'note', { name: 'buyer', type: 'object' }], {
        relations: [{ field: 'buyer', entity: customer, many: false }],
      }),
    ],
    states: [
      state('Order.status', ['draft', 'paid'], {
        entity: order,
        field: 'status',
        transitions: [{ from: 'draft', to: 'paid', action: 'Pay', call: pay.id }],
      }),
    ],
    validation: [
      note,
      rule('email', 'email', undefined, { entity: customer }),
      rule('total', 'min', 1, { entity: order }),
    ],
    roles: [role('cashier', { routes: [screen], calls: [pay.id], controls: ['Pay'] })],
    calls: [list, pay],
    errors: [error('Already paid', { status: 409, calls: [pay.id] }), error('Could not load', { calls: [list.id] })],
    constants: [
      constant('Polling of GET /api/orders', 30_000, { kind: 'interval', display: '30 s', calls: [list.id] }),
    ],
  });
}

export const AWKWARD = [
  '',
  ' ',
  '</script><img src=x onerror=alert(1)>',
  '<!-- open',
  '**bold** _slant_ ~~gone~~ $x$ [link](http://example.test) ![i](a.png)',
  'www.example.test http://example.test a@example.test',
  'a | b \\| c \\',
  '`tick` ``` ``',
  '# heading #',
  '1. first',
  '- item',
  'one\n\n```\ntwo\r\n',
  '"double" \'single\' &amp; &#60;',
  '*/ export const x = 1; /* @ts-expect-error',
  '${a} {b} {{c}} {?} } {',
  '\u001b[31mred\u009b\u0007\u202e\u2028\ud800',
  'a; b: c --> d %% e',
  'direction LR',
  'style a:#f00;',
  'end',
  'note',
  'class',
  'Record',
  '__proto__',
  'constructor',
  '$ref',
  '404',
  '注文 déjà 😀',
  '/(a|b)+\\//i',
];

/** Each text stands in every place where text from the input can. */
export function specOfTexts(texts: readonly string[]): Spec {
  const each = (make) => texts.map(make);
  const evidence = (text) => [{ file: text, line: 1, column: 1, text }];
  const callOf = (text) => call('POST', `/${text}/{${text}}`);
  return specWith({
    name: texts.join(' '),
    purpose: each((text) => purpose('title', text)),
    routes: each((text) =>
      route(`/${text}`, {
        title: text,
        name: text,
        guards: [text],
        parameters: [text],
        uses: { calls: [callOf(text).id] },
      }),
    ),
    entities: each((text) =>
      entity(text, texts, {
        relations: [{ field: text, entity: findingId('entities', texts[0]), many: true }],
        evidence: evidence(text),
        review: { note: text },
      }),
    ),
    states: each((text) =>
      state(text, texts, {
        entity: findingId('entities', text),
        field: text,
        transitions: [
          { from: text, to: texts[0], guard: text, action: text },
          { from: null, to: text },
        ],
      }),
    ),
    validation: each((text) =>
      rule(text, 'pattern', text, { form: text, message: text, entity: findingId('entities', text) }),
    ),
    roles: each((text) => role(text, { controls: [text] }, { review: { name: text } })),
    calls: each((text) => ({
      ...callOf(text),
      name: text,
      query: [text],
      headers: [text],
      body: fields([text]),
      entities: [findingId('entities', text)],
      review: { note: text },
    })),
    errors: each((text) => error(text, { key: text, code: text, status: 400, calls: [callOf(text).id] })),
    constants: each((text) => constant(text, -1.5e21, { display: text })),
    gaps: each((text) => gap('calls', 'runtime-input', { reason: text, partial: text, evidence: evidence(text) })),
  });
}
