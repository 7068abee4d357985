import { describe, expect, test } from 'vitest';
import { specSchema } from '../../src/engine/spec/schema.ts';
import type { Call } from '../../src/engine/spec/types.ts';
import { withTraffic } from '../../src/engine/traffic/with-traffic.ts';
import { entry, har, read, script } from '../input/fixtures.ts';
import { specOf } from '../support/analyse.ts';
import { call, specWith } from './fixtures.ts';

async function callsOf(inCode: Call[], ...entries: unknown[]) {
  const input = await read({ 'a.har': har(...entries) });
  return specSchema.parse(withTraffic(specWith({ calls: inCode }), input)).points.calls.findings;
}

const ids = (calls: readonly Call[]) => calls.map(({ id }) => id.replace('calls:', ''));
const socket = (address: string, ...messages: [string, unknown][]) =>
  entry(`GET wss://shop.example${address}`, {
    status: 101,
    extra: { _webSocketMessages: messages.map(([type, data]) => ({ type, data: JSON.stringify(data) })) },
  });

describe('schemas', () => {
  test('a list, a null, a map, dates and a failure', async () => {
    const boat = { berth: null, status: 'moored', since: '2030-01-02', crew: [{ age: 3 }], logs: { 17: true } };
    const [found] = await callsOf(
      [],
      entry('POST /api/boats', { body: { hull: { length: 3 } }, reply: [boat, { ...boat, berth: 'A', note: null }] }),
      entry('POST /api/boats', { body: { hull: 'x' }, status: 422, reply: { error: { code: 'TOO_LONG' } } }),
    );
    const object = (properties: object, required = Object.keys(properties)) => ({
      type: 'object',
      properties,
      required,
    });
    expect(found?.encoding).toBe('json');
    expect(found?.bodySchema).toEqual(object({ hull: object({ length: { type: 'number' } }) }));
    expect(found?.failureSchema).toEqual(object({ error: object({ code: { type: 'string', enum: ['TOO_LONG'] } }) }));
    const properties = {
      berth: { type: ['string', 'null'] },
      status: { type: 'string', enum: ['moored'] },
      since: { type: 'string', format: 'date' },
      crew: { type: 'array', items: object({ age: { type: 'number' } }) },
      logs: { type: 'object', additionalProperties: { type: 'boolean' } },
      note: {},
    };
    expect(found?.replySchema).toEqual({ type: 'array', items: object(properties, Object.keys(boat)) });
  });

  test("the code's schema is filled in, and a $ref stays as it is", async () => {
    const evidence = { file: 'a.js' };
    const properties = {
      boat: { $ref: '#/$defs/Boat' },
      total: { 'x-evidence': evidence },
      next: {},
      fee: { type: 'number' as const },
    };
    const [found] = await callsOf(
      [call('GET /api/boats', { replySchema: { type: 'object', properties, required: ['boat', 'next'] } })],
      entry('GET /api/boats', { reply: { boat: { id: 1 }, total: 2, fee: '3.50', page: 1 } }),
    );
    expect(found?.replySchema).toEqual({
      type: 'object',
      properties: {
        ...properties,
        total: { type: 'number', 'x-evidence': evidence },
        fee: { type: 'string' },
        page: { type: 'number' },
      },
      required: ['boat', 'page'],
    });
  });

  test('there is no enum that a recorded value would break', async () => {
    const [found] = await callsOf([], entry('GET /a', { reply: [{ status: 'paid' }, { status: 'Paid 2' }] }));
    expect(found?.replySchema?.items?.properties).toEqual({ status: { type: 'string' } });
  });

  test.each([
    ['form', { mimeType: 'application/x-www-form-urlencoded', text: 'title=a' }, { title: { type: 'string' } }],
    [
      'multipart',
      { mimeType: 'multipart/form-data', params: [{ name: 'photo', fileName: 'a.png' }] },
      { photo: { type: 'string', format: 'binary' } },
    ],
    ['text', { mimeType: 'text/csv', text: 'a,b' }, undefined],
    ['binary', { mimeType: 'image/png', text: 'PNG' }, undefined],
    [undefined, { mimeType: 'application/json', text: '' }, undefined],
  ])('the encoding %s', async (encoding, postData, properties) => {
    const [found] = await callsOf([], entry('POST /upload', { postData }));
    expect([found?.encoding, found?.bodySchema?.properties]).toEqual([encoding, properties]);
  });
});

test('a call that is redirected is one call, with the reply that it ends in', async () => {
  const calls = await callsOf(
    [call('GET /api/latest')],
    entry('GET /api/latest', { status: 302, reply: { moved: true }, replyHeaders: { Location: 'boats/7' } }),
    entry('GET /api/boats/7', { status: 307, replyHeaders: { Location: 'https://cdn.example/7' } }),
    entry('GET https://cdn.example/7', { reply: { id: 7 } }),
  );
  expect(calls).toMatchObject([{ path: '/api/latest', statuses: [200, 302, 307], reply: [{ name: 'id' }] }]);
});

test('a persisted operation has the type that the code or a retry shows, and otherwise none', async () => {
  const persisted = (operationName: string, more = {}) =>
    entry('POST /graphql', { body: { operationName, extensions: { persistedQuery: { version: 1 } }, ...more } });
  const calls = await callsOf(
    [call('POST /graphql', { protocol: 'graphql', operation: { type: 'mutation', name: 'Pay' } })],
    ...['Pay', 'Moor', 'Sell'].map((name) => persisted(name)),
    persisted('Sell', { query: 'mutation Sell { sell }' }),
    entry('POST /graphql', { body: { query: '{ boats { id } }' } }),
  );
  expect(ids(calls)).toEqual(
    ['mutation Pay', 'mutation Sell', 'query boats', 'unknown Moor'].map(
      (operation) => `graphql POST /graphql ${operation}`,
    ),
  );
});

describe('sockets', () => {
  test('plain JSON', async () => {
    const calls = await callsOf(
      [],
      socket(
        '/live',
        ['send', { type: 'join', room: 1 }],
        ['receive', { event: 'moored', berth: 2 }],
        ['receive', { level: 3 }],
      ),
    );
    expect(calls).toMatchObject([
      { id: 'calls:websocket /live', reply: [{ name: 'level' }] },
      { id: 'calls:websocket /live emit join', bodySchema: { properties: { room: { type: 'number' } } } },
      { id: 'calls:websocket /live listen moored', replySchema: { properties: { berth: { type: 'number' } } } },
    ]);
  });

  test.each([
    ['subscribe', 'next'],
    ['start', 'data'],
  ])('GraphQL with %s and %s', async (ask, answer) => {
    const payload = { query: 'subscription Tide($port: ID) { tide }', variables: { port: 1 } };
    const calls = await callsOf(
      [],
      socket(
        '/graphql',
        ['send', { type: 'connection_init' }],
        ['receive', { type: 'connection_ack' }],
        ['send', { type: ask, id: '1', payload }],
        ['receive', { type: answer, id: '1', payload: { data: { tide: 2 } } }],
      ),
    );
    expect(ids(calls)).toEqual(['graphql /graphql subscription Tide', 'websocket /graphql']);
    expect(calls[0]).toMatchObject({ body: [{ name: 'port' }], reply: [{ name: 'tide' }] });
  });

  test.each([
    [4, '42["join",{"room":1}]', '40{"sid":"a"}\x1e42/yard,["moored",{"berth":2}]'],
    [3, '21:42["join",{"room":1}]', '2:4024:42["moored",{"berth":2}]'],
  ])('Socket.IO polling, protocol %i', async (version, text, reply) => {
    const address = `/socket.io/?EIO=${version}&transport=polling`;
    const calls = await callsOf(
      [],
      entry(`POST ${address}`, { type: 'text/html', postData: { mimeType: 'text/plain', text }, reply: 'ok' }),
      entry(`GET ${address}`, { type: 'text/plain', reply }),
    );
    expect(calls).toMatchObject([
      { id: 'calls:socket.io emit join', body: [{ name: 'room' }] },
      { id: 'calls:socket.io listen moored', reply: [{ name: 'berth' }] },
    ]);
  });
});

test('a relative address under <base href> is one call, and links follow it', async () => {
  const spec = await specOf({
    'a.har': har(
      entry('GET /yard/', { type: 'text/html', reply: '<base href="/yard/"><script src="main.js"></script>' }),
      script('/yard/main.js', 'fetch("api/boats").then(r=>{if(r.status===404)alert("No boats were found")})'),
      entry('GET /yard/api/boats', { status: 404 }),
    ),
  });
  expect(spec.points.calls.findings).toMatchObject([
    { id: 'calls:GET /yard/api/boats', path: '/yard/api/boats', seenIn: 'both' },
  ]);
  expect([...new Set(spec.points.errors.findings.flatMap(({ calls = [] }) => calls))]).toEqual([
    'calls:GET /yard/api/boats',
  ]);
});

test.each(['before', 'after'])(
  "the mock's requests count and its replies never, with its name %s the list",
  async (place) => {
    const creator = { name: 'asbuilt mock', version: '1' };
    const entries = [
      entry('POST /api/boats?draft=1', { body: { length: 3 }, status: 201, reply: { invented: 1 } }),
      entry('GET /api/tides', { status: 404, reply: { code: 'NOT_MOCKED' } }),
      socket('/live', ['send', { type: 'join' }], ['receive', { type: 'invented' }], ['receive', { invented: 1 }]),
    ];
    const log = place === 'before' ? { creator, entries } : { entries, creator };
    const spec = withTraffic(
      specWith({ calls: [call('POST /api/boats')] }),
      await read({ 'a.har': JSON.stringify({ log }) }),
    );
    const calls = spec.points.calls.findings;
    expect(ids(calls)).toEqual(['GET /api/tides', 'POST /api/boats', 'websocket /live', 'websocket /live emit join']);
    expect(calls[1]).toMatchObject({ certainty: 'observed', query: ['draft'], bodySchema: { required: ['length'] } });
    expect(JSON.stringify(spec)).not.toMatch(/invented|NOT_MOCKED|201|404|statuses|reply/);
  },
);
