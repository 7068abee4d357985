import { request } from 'node:http';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/launch-chromium.ts';
import { startMockCommand } from '../../scripts/mock-command.ts';
import { expectRefusal, workspace } from '../cli/command.ts';
import { vite } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

const YARD = {
  'dist/index.html': '<title>Yard</title><script src="/app.js"></script>',
  'dist/app.js': `const get = (path) => fetch(path).then((response) => response.json());
    window.list = () => get("/api/boats").then((boats) => boats.map((boat) => [boat.id, boat.name.trim(), boat.metres.toFixed()]));
    window.add = (name) => fetch("/api/boats", { method: "POST", body: JSON.stringify({ name, metres: 9 }) });
    window.sink = (id) => fetch("/api/boats/" + id, { method: "DELETE" });
    window.crew = () => fetch("/graphql", { method: "POST", body: JSON.stringify({ query: "query Crew { skipper { id name } }" }) });
    new EventSource("/api/events").addEventListener("gust", (event) => JSON.parse(event.data).knots.toFixed());
    io().on("tide", (tide) => tide.height.toFixed());`,
  'private.txt': 'Not a part of the build.',
};

async function mockOf(files, ...flags) {
  const place = workspace(files);
  const mock = await startMockCommand(
    join(place.cwd, 'dist'),
    ...flags.map((flag) => flag.replace('./', `${place.cwd}/`)),
  );
  onTestFinished(() => mock.stop());
  const send = (path, init) => fetch(new URL(path, mock.address), init);
  const json = async (path, body, method = body ? 'POST' : 'GET') =>
    (await send(path, { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } })).json();
  return { ...place, mock, send, json };
}

test('the sample runs in Chromium: sign in, list, create, and see the new row', async () => {
  const built = Object.entries(await buildSample(vite)).map(([path, text]) => [`dist/${path}`, text]);
  const { mock } = await mockOf(Object.fromEntries(built), '--signed-out');
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${mock.address}equipment`);
  await page.getByLabel('Email').fill('clerk@example.com');
  await page.getByLabel('Password').fill('any-long-password');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'Equipment', exact: true }).click();
  await page.getByRole('link', { name: 'Add equipment' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Floor sander');
  await page.getByLabel('Serial number').fill('FS-30021');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('heading', { name: 'Floor sander' }).waitFor();
  await page.getByRole('link', { name: 'Equipment', exact: true }).click();
  await page.getByRole('row', { name: /Floor sander FS-30021/ }).waitFor();
  expect(await page.getByRole('row').count()).toBeGreaterThan(2);
  expect(await mock.stop()).toMatch(/^(\d+) of \1 requests predicted\.\n$/);
});

test('what is created or deleted shows in later replies, and what no finding predicts is listed', async () => {
  const { mock, json, send } = await mockOf(YARD);
  const [first, ...rest] = await json('/api/boats');
  expect(first).toEqual({ id: expect.anything(), name: expect.any(String), metres: expect.any(Number) });
  await json('/api/boats', { name: 'Tern', metres: 'nine' });
  await json(`/api/boats/${first.id}`, undefined, 'DELETE');
  expect((await json('/api/boats')).map(({ name }) => name)).toEqual([...rest.map(({ name }) => name), 'Tern']);
  expect((await send('/api/anchors')).status).toBe(404);
  expect(await mock.stop()).toBe('4 of 5 requests predicted.\nNot predicted:\n  GET /api/anchors (1)\n');
  expect(mock.log()).toContain('POST /api/boats breaks its contract: metres is string, not number.');
});

test('GraphQL, an event stream and Socket.IO answer', async () => {
  const { mock, json, send } = await mockOf(YARD);
  const { data } = await json('/graphql', { query: 'query Crew { skipper { id name } }' });
  expect(data.skipper).toMatchObject({ id: expect.anything(), name: expect.any(String) });
  const reader = (await send('/api/events')).body.getReader();
  expect(new TextDecoder().decode((await reader.read()).value)).toMatch(/event: gust\ndata: \{"knots":\d+\}/);
  await reader.cancel();
  const socket = io(mock.address);
  onTestFinished(() => socket.close());
  expect(await new Promise((resolve) => socket.on('tide', resolve))).toEqual({ height: expect.any(Number) });
});

test('it answers loopback alone, serves nothing outside the input, and keeps the page from other hosts', async () => {
  const { mock, send } = await mockOf(YARD);
  const statusOf = (options) =>
    new Promise((resolve) => request(mock.address, options, (reply) => resolve(reply.resume().statusCode)).end());
  expect(mock.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await statusOf({ path: '/api/boats', headers: { host: 'yard.example' } })).toBe(403);
  expect(await statusOf({ path: '/api/boats', headers: { origin: 'https://yard.example' } })).toBe(403);
  expect(await statusOf({ path: '/../private.txt' })).toBe(404);
  expect(await statusOf({ path: '/app.js', headers: { 'service-worker': 'script' } })).toBe(404);
  const page = await send('/any/route', { headers: { accept: 'text/html', origin: 'http://localhost:5173' } });
  expect(await page.text()).toContain('<title>Yard</title>');
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self' [^*]*$/);
  expect(page.headers.get('access-control-allow-origin')).toBe('http://localhost:5173');
});

test('a reply can be overridden, and a recording of invented replies is never observed', async () => {
  const replies = JSON.stringify({ 'GET /api/boats': { status: 201, body: [{ invented: true }] } });
  const { mock, send, run } = await mockOf(
    { ...YARD, 'replies.json': replies },
    '--replies',
    './replies.json',
    '--record',
    './seen.har',
  );
  const reply = await send('/api/boats');
  expect([reply.status, await reply.json()]).toEqual([201, [{ invented: true }]]);
  await mock.stop();
  const { stdout, status } = run('dist seen.har --format json');
  expect(status).toBe(0);
  expect(stdout).not.toContain('"name": "invented"');
});

test.each([
  ['--replies bad.json', 'bad.json is wrong at GET /api/boats > status'],
  ['--replies other.json', 'the app makes no such call. Nearest: GET /api/boats'],
  ['--as pirate', 'There is no role pirate.'],
])('%s is refused', (flags, cause) => {
  const files = { ...YARD, 'bad.json': '{"GET /api/boats":{"status":"ok"}}', 'other.json': '{"GET /api/boat":{}}' };
  expectRefusal(workspace(files).run(`mock dist --port 0 ${flags}`), cause);
});
