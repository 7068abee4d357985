import { expect, test } from 'vitest';
import { checkOpenApi } from '../../scripts/export-checks.ts';
import { toOpenApi } from '../../src/index.ts';
import { call, entity, rule, shop, specWith } from './specs.ts';

const openApiOf = (spec) => JSON.parse(toOpenApi(spec));

function schemaUnder(type, ...rules) {
  const validation = rules.map(([name, value], form) =>
    rule('f', name, value, { entity: 'entities:E', form: `${form}` }),
  );
  const spec = specWith({ entities: [entity('E', [{ name: 'f', type }])], validation });
  const { 'x-asbuilt-rules': listed, ...schema } = openApiOf(spec).components.schemas.E.properties.f;
  expect(listed).toHaveLength(rules.length);
  return schema;
}

test('an operation has its parameters, body, statuses, tag and evidence', () => {
  const { post } = openApiOf(shop()).paths['/api/orders/{orderId}/pay'];
  expect(post.tags).toEqual(['orders']);
  expect(post.parameters).toEqual([
    { name: 'orderId', in: 'path', required: true, schema: {} },
    { name: 'X-Trace', in: 'header', schema: {} },
  ]);
  expect(post.requestBody.content['application/json'].schema).toMatchObject({
    properties: { total: { type: 'number', minimum: 1 }, note: { maxLength: 200 } },
    required: ['total'],
  });
  expect(post.responses).toEqual({ 409: { description: 'Already paid' }, default: { description: 'Not shown.' } });
  expect(post['x-asbuilt-evidence']).toEqual(shop().points.calls.findings[1].evidence);
});

test('an entity carries its enums and relations, and a field of unknown type stays open', () => {
  const { properties, required } = openApiOf(shop()).components.schemas.Order;
  expect(properties.status).toEqual({ type: 'string', enum: ['draft', 'paid'] });
  expect(properties.buyer.$ref).toBe('#/components/schemas/Customer');
  expect(properties.id).toEqual({});
  expect(required).toBeUndefined();
});

test("a field that holds another entity's id is not that entity", () => {
  const relations = [{ field: 'userId', entity: 'entities:User', many: false }];
  const spec = specWith({ entities: [entity('Post', ['userId'], { relations }), entity('User', ['id'])] });
  expect(openApiOf(spec).components.schemas.Post.properties.userId).toEqual({ 'x-asbuilt-refers-to': 'User' });
});

test.each([
  ['an address, which shows the type', undefined, [['email']], { type: 'string', format: 'email' }],
  ['a pattern', 'string', [['pattern', '/^a\\d+$/']], { type: 'string', pattern: '^a\\d+$' }],
  ['a pattern that ignores case', 'string', [['pattern', '/^a$/i']], { type: 'string' }],
  ["a list's length", 'array', [['minLength', 1]], { type: 'array', items: {}, minItems: 1 }],
  ['a whole number', 'number', [['integer'], ['max', 9]], { type: 'integer', maximum: 9 }],
  [
    'forms that disagree',
    undefined,
    [
      ['minLength', 4],
      ['minLength', 8],
    ],
    {},
  ],
])('rules become keywords only where they mean the same: %s', (_, type, rules, expected) => {
  expect(schemaUnder(type, ...rules)).toEqual(expected);
});

test('paths that differ only in parameter names are one path, and a name is not used twice', async () => {
  const calls = [call('GET', '/a/{id}/b/{id}'), call('PUT', '/a/{x}/b/{y}'), call('GET', 'relative/{?}')];
  const json = toOpenApi(specWith({ calls }));
  expect(Object.keys(JSON.parse(json).paths)).toEqual(['/a/{id}/b/{id2}', '/relative/{parameter}']);
  expect(await checkOpenApi(json)).toEqual([]);
});

test('a call that OpenAPI cannot hold is listed, not guessed at or dropped', () => {
  const calls = [
    call('GET', '/me', { origin: 'https://other.test' }),
    call('GET', '/me'),
    call('GET', '/rates', { origin: 'https://other.test' }),
    call(null, '/export'),
    call(null, '/live', { protocol: 'websocket' }),
    call(null, '/feed', { protocol: 'sse' }),
  ];
  const { paths, 'x-asbuilt-other-calls': others } = openApiOf(specWith({ calls }));
  expect(Object.keys(paths)).toEqual(['/feed', '/me', '/rates']);
  expect(paths['/me'].get.servers).toBeUndefined();
  expect(paths['/rates'].get.servers).toEqual([{ url: 'https://other.test' }]);
  expect(others.map((other) => other.call)).toEqual(['? /export', 'websocket /live', 'GET https://other.test/me']);
});

test("a reviewer's name names the operation", () => {
  const review = { name: 'List orders', note: 'Slow' };
  expect(openApiOf(specWith({ calls: [call('GET', '/o', { review })] })).paths['/o'].get).toMatchObject({
    operationId: 'listOrders',
    description: expect.stringContaining("Reviewer's note: Slow"),
    'x-asbuilt-review': review,
  });
});
