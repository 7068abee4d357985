import { describe, expect, test } from 'vitest';
import { specSchema } from '../../src/engine/spec/schema.ts';
import type { Spec } from '../../src/engine/spec/types.ts';
import { withTraffic } from '../../src/engine/traffic/with-traffic.ts';
import { APP, entry, har, read, script } from '../input/fixtures.ts';
import { call, specWith } from './fixtures.ts';

const HOME = entry('GET /', { type: 'text/html', reply: '<title>Shop</title>' });

async function witnessed(findings: Parameters<typeof specWith>[0], ...entries: unknown[]) {
  return specSchema.parse(withTraffic(specWith(findings), await read({ 'a.har': har(HOME, ...entries) })));
}

const lines = (spec: Spec) =>
  spec.points.calls.findings
    .map(({ method, origin = '', path, seenIn }) => `${method} ${origin}${path} ${seenIn}`)
    .sort();

test('without a recording nothing changes', async () => {
  const spec = specWith({ calls: [call('GET /api/orders')] });
  expect(withTraffic(spec, await read(APP))).toBe(spec);
});

test('each call is in the code, observed, or both', async () => {
  const calls = ['GET /api/orders/{slug}', 'GET /api/orders/export', 'DELETE /api/orders/{slug}'].map((line) =>
    call(line),
  );
  const spec = await witnessed(
    { calls },
    entry('GET /api/orders/red-chair'),
    entry('GET /api/orders/export/'),
    entry('PUT /api/orders/7'),
  );
  expect(lines(spec)).toEqual([
    'DELETE /api/orders/{slug} code',
    'GET /api/orders/export both',
    'GET /api/orders/{slug} both',
    'PUT /api/orders/{slug} traffic',
  ]);
  expect(spec.points.calls.findings.map(({ certainty }) => certainty)).toEqual([
    'derived',
    'observed',
    'observed',
    'observed',
  ]);
});

test.each([
  ['/orders/{id}', '/api/v2/orders/7', true],
  ['api/orders', '/shop/api/orders', true],
  ['{base}/orders', '/tenant/orders', true],
  ['/files/{name}.json', '/files/a.b.json', true],
  ['/orders', 'https://api.shop.example/orders', true],
  ['/locales/{language}.json', '/locales/en.json', true],
  ['/orders', '/customers/7/orders', false],
  ['/{kind}/{id}', '/orders/7', false],
  ['/events', 'https://stats.other.example/events', false],
])('%s made the request %s: %s', async (path, sent, matches) => {
  const spec = await witnessed({ calls: [call(`GET ${path}`)] }, entry(`GET ${sent}`));
  expect(lines(spec)).toContain(`GET ${path} ${matches ? 'both' : 'code'}`);
});

test.each([
  ['/api/v2/orders/1042/line-items/7', '/api/v2/orders/{orderId}/line-items/{lineItemId}'],
  ['/api/carts/3f2b8c1e-9d4a-4f6b-8a2c-1e5d7f9b3c6a', '/api/carts/{cartId}'],
  ['/api/commits/9f2c41d07be6.json', '/api/commits/{commitId}.json'],
  ['/api/invites/ann%40mail.example', '/api/invites/{inviteId}'],
  ['/oauth2/token;jsessionid=A1B2', '/oauth2/token'],
])('an unmatched %s is %s', async (sent, path) => {
  const spec = await witnessed({}, entry(`GET ${sent}`));
  expect(lines(spec)).toEqual([`GET ${path} traffic`]);
  expect(spec.points.calls).not.toHaveProperty('notShown');
});

test('static files and preflights are not calls, and other hosts carry their origin', async () => {
  const spec = await witnessed(
    {},
    script('/main.js', 'a()'),
    entry('GET /locales/en.json', { reply: {} }),
    entry('GET https://fonts.example/a.woff2', { type: 'font/woff2' }),
    entry('GET /avatar/7', { type: 'image/png', content: { text: 'iVBORw0KGgoAAAAN', encoding: 'base64' } }),
    entry('GET data:text/plain,a'),
    entry('OPTIONS /api/orders', { status: 204, headers: { 'Access-Control-Request-Method': 'POST' } }),
    entry('POST https://www.google-analytics.com/collect', { status: 500 }),
    entry('GET /api/slow', { status: 0 }),
    entry('GET /api/export', { type: 'application/octet-stream', content: { text: 'AAECAwQF', encoding: 'base64' } }),
  );
  expect(lines(spec)).toEqual([
    'GET /api/export traffic',
    'GET /api/slow traffic',
    'POST https://www.google-analytics.com/collect traffic',
  ]);
  expect(spec.points.errors.findings).toEqual([]);
});

describe('bodies give names and types', () => {
  test('JSON, merged over requests', async () => {
    const reply = { id: 1, status: 'paid', placedAt: '2030-01-02T03:04:05Z', lines: [] };
    const spec = await witnessed(
      { calls: [call('POST /api/orders', { body: [{ name: 'total' }], statuses: [409], headers: ['X-Shop'] })] },
      entry('POST /api/orders?draft=1', {
        status: 201,
        body: { total: 3, note: 'x' },
        reply,
        headers: { 'x-shop': '1', Authorization: 'x', Accept: '*/*' },
      }),
      entry('POST /api/orders', {
        status: 201,
        body: { total: 4 },
        reply: { ...reply, status: 'on_hold', placedAt: null },
      }),
    );
    expect(spec.points.calls.findings).toMatchObject([
      {
        statuses: [201, 409],
        query: ['draft'],
        headers: ['X-Shop', 'Authorization'],
        body: [
          { name: 'total', type: 'number' },
          { name: 'note', type: 'string', optional: true },
        ],
        reply: [
          { name: 'id', type: 'number' },
          { name: 'status', type: 'string', values: ['on_hold', 'paid'] },
          { name: 'placedAt', type: 'date', optional: true },
          { name: 'lines', type: 'array' },
        ],
      },
    ]);
  });

  const part = (name: string) => `--b\r\nContent-Disposition: form-data; name=${name}\r\n\r\nx\r\n`;
  test.each([
    [{ mimeType: 'application/x-www-form-urlencoded', text: 'title=a&photo=b' }, 'string'],
    [
      {
        mimeType: 'multipart/form-data',
        params: [
          { name: 'title', value: 'a' },
          { name: 'photo', fileName: 'me.png' },
        ],
      },
      'file',
    ],
    [
      { mimeType: 'multipart/form-data; boundary=b', text: part('"title"') + part('"photo"; filename="me.png"') },
      'file',
    ],
  ])('a form post %#', async (postData, type) => {
    const spec = await witnessed({}, entry('POST /upload', { postData }));
    expect(spec.points.calls.findings[0]?.body).toEqual([
      { name: 'title', type: 'string' },
      { name: 'photo', type },
    ]);
  });

  test("an entity's fields take their types from inside the reply's wrapper", async () => {
    const fields = [{ name: 'id' }, { name: 'total' }, { name: 'paid' }, { name: 'unseen' }];
    const order = {
      id: 'entities:Order',
      certainty: 'derived' as const,
      evidence: [],
      name: 'Order',
      fields,
      relations: [],
    };
    const spec = await witnessed(
      { entities: [order], calls: [call('GET /api/orders', { entities: [order.id] })] },
      entry('GET /api/orders', { reply: { total: 1, items: [{ id: 'a', total: '3.50', paid: true }] } }),
    );
    expect(spec.points.entities.findings[0]?.fields.map(({ type }) => type)).toEqual([
      'string',
      'string',
      'boolean',
      undefined,
    ]);
  });

  test('a failure gives its status, shape and code', async () => {
    const reply = { error: { code: 'OUT_OF_STOCK', message: 'Sorry, Ann' } };
    const spec = await witnessed({}, entry('POST /api/orders', { status: 409, reply }));
    const shared = { status: 409, certainty: 'observed', calls: ['calls:POST /api/orders'] };
    expect(spec.points.errors).toMatchObject({
      findings: [
        { code: 'OUT_OF_STOCK', ...shared },
        { message: 'HTTP 409 with { error: { code, message } }', ...shared },
      ],
    });
    expect(spec.points.errors).not.toHaveProperty('notShown');
    expect(spec.points.calls.findings[0]).not.toHaveProperty('reply');
  });
});

test('GraphQL, event streams and sockets', async () => {
  const known = call('POST /graphql', { protocol: 'graphql', operation: { type: 'query', name: 'Orders' } });
  const messages = [
    { type: 'send', data: '42["join",{"room":"a"}]' },
    { type: 'receive', data: '3' },
  ];
  const spec = await witnessed(
    { calls: [known] },
    entry('POST /graphql', {
      body: [{ query: 'query Orders { id }' }, { query: 'mutation Pay($id: ID) { pay }', variables: { id: 1 } }],
    }),
    entry('POST /search', { body: { query: 'query about chairs' } }),
    entry('GET /events', { type: 'text/event-stream' }),
    entry('GET wss://shop.example/live', { status: 101 }),
    entry('GET wss://shop.example/socket.io/?EIO=4', { status: 101, extra: { _webSocketMessages: messages } }),
  );
  expect(spec.points.calls.findings.map(({ id, seenIn }) => `${id} ${seenIn}`)).toEqual([
    'calls:POST /search traffic',
    'calls:graphql POST /graphql mutation Pay traffic',
    'calls:graphql POST /graphql query Orders both',
    'calls:socket.io emit join traffic',
    'calls:sse GET /events traffic',
    'calls:websocket /live traffic',
  ]);
});

test('no cookie, token, password or personal value gets through', async () => {
  const person = { id: 'annid', username: 'annlee', name: 'Ann Lee', email: 'ann@mail.example', role: 'admin' };
  const address = { street: 'Elm Road', city: 'Leeds', state: 'yorkshire' };
  const page = `<meta name="csrf-token" content="formguard"><input type="hidden" value="hiddenvalue"><h1>Ann Lee</h1>
    <script>window.me={"lastName":"Leeson",contact:"other@mail.example"}</script>`;
  const input = await read({
    'a.har': har(
      entry('GET /people/annlee?invite=invitecode', { type: 'text/html', reply: page }),
      script('/env.js', 'var session="cookie4value"'),
      entry('POST /api/login?next=nextvalue&barevalue', {
        headers: { Cookie: 'sid=cookie4value', Authorization: 'Bearer bearervalue' },
        body: { username: 'annlee', password: 'swordfish' },
        reply: { ...person, address, token: 'tokenvalue', type: 'annlee', annlee: true },
      }),
      entry('GET /api/users/annlee/orders', {
        status: 403,
        reply: { error: 'Ann Lee may not', 'ann@mail.example': 1 },
      }),
      entry('GET /api/teams/annid', { reply: { bob: { score: 1 }, carol: { score: 2 }, dave: { score: 3 } } }),
    ),
  });
  const spec = withTraffic(specWith({}), input);
  const output = JSON.stringify([
    spec,
    input.paths,
    input.notes,
    input.gaps,
    input.scripts.map(({ file }) => file.text),
  ]);
  expect(output).not.toMatch(
    /\bann|lee|mail\.example|elm|yorkshire|[a-z4]value|swordfish|formguard|invitecode|bob|carol/i,
  );
  expect(lines(spec)).toEqual([
    'GET /api/teams/{teamId} traffic',
    'GET /api/users/{userId}/orders traffic',
    'POST /api/login traffic',
  ]);
  expect(output).toContain('"values":["admin"]');
});
