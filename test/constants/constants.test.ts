import { describe, expect, test } from 'vitest';
import { displayOf } from '../../src/engine/concepts/constants/units.ts';
import { specOf } from '../support/analyse.ts';
import { bundlers } from '../support/bundlers.ts';

const cases = [
  {
    name: 'polling is told by its request, and a clock is left out',
    code: `const SECOND = 1000; const load = () => fetch('/api/orders');
      export const poll = () => setInterval(load, 45 * SECOND);
      export const clock = (node) => setInterval(() => { node.textContent = Date(); }, SECOND);
      export const settle = (node) => setTimeout(() => node.focus(), 300);`,
    constants: ['45 s: polling interval of GET /api/orders'],
  },
  {
    name: 'a timer that aborts is a timeout, and one that replaces itself is a debounce',
    code: `export function check() {
        const controller = new AbortController();
        setTimeout(() => controller.abort(), 8000);
        return fetch('/api/health', { signal: controller.signal });
      }
      let timer;
      export function typed(text) { clearTimeout(timer); timer = setTimeout(() => fetch('/api/search?q=' + text), 400); }`,
    constants: ['400 ms: debounce delay of GET /api/search', '8 s: timeout of GET /api/health'],
  },
  {
    name: 'page sizes and file sizes',
    code: `export const list = (page) => fetch('/api/parts?limit=40&page=' + page);
      export function upload(file) { if (file.size > 25 * 1024 * 1024) return; return fetch('/api/files', { method: 'POST', body: file }); }
      export const short = (part) => (part.title.length > 30 ? part.title.slice(0, 30) : part.title);`,
    constants: ['25 MB: max file size for POST /api/files', '40: page size of GET /api/parts'],
  },
  {
    name: 'named settings, but not layout or motion',
    code: `export const settings = { sessionTimeoutMinutes: 20, maxSavedCarts: 12, limits: { projects: 500 } };
      export const look = { maxWidth: 600, animationDuration: 250, tooltipDelay: 400, zIndex: 1000, duration: 300 };
      fetch('/api/settings');`,
    constants: ['12: max saved carts', '500: projects limit', '20 min: session timeout minutes'],
  },
  {
    name: 'a mechanism takes its subject from its store, and is left out without one',
    code: `export const loose = [{ maxRetries: 7 }, { concurrency: 6 }, { retry: { retries: 2 } }];
      export const useCart = window.defineStore('cart', () => ({ refreshInterval: 9000 }));
      fetch('/api/cart');`,
    constants: ['9 s: refresh interval in cart store'],
  },
  {
    name: 'a pause between the items of a list is no polling',
    code: `export async function testAll(ids) {
        for (let at = 0; at < ids.length; at++) {
          await fetch('/api/probes/' + ids[at]);
          await new Promise((done) => setTimeout(done, 2000));
        }
      }`,
    constants: [],
  },
  {
    name: 'the rows of a table are data',
    code: `export const plans = [${[1, 2, 3, 4, 5, 6].map((n) => `{ name: 'p${n}', maxSeats: ${n * 10} }`).join()}]; fetch('/api/plans');`,
    constants: [],
  },
  {
    name: 'one toast duration in two places is one constant',
    code: `export const saved = () => window.toast({ title: 'Saved', duration: 4000 });
      export const sent = () => window.toast({ title: 'Sent', duration: 4000 }); fetch('/api/notes');`,
    constants: ['4 s: duration of a toast notification'],
  },
];

describe.each(bundlers)('constants, built by $name', (bundler) => {
  test.each(cases)('$name', { timeout: 120_000 }, async ({ code, constants }) => {
    const { findings } = (await specOf(await bundler.build(code))).points.constants;
    expect(findings.map(({ display, value, meaning }) => `${display ?? value}: ${meaning}`)).toEqual(constants);
  });
});

test('a field of a class takes its subject from the method that reads it', async () => {
  const spec = await specOf({
    'a.js': 'window.f=class{maxBufferSize=700;appendEntry(e){return e.slice(-this.maxBufferSize)}};fetch("/api/feed")',
  });
  expect(spec.points.constants.findings.map(({ meaning }) => meaning)).toEqual(['max buffer size in append entry']);
});

test.each([
  [1500, 'ms', '1.5 s'],
  [90_000, 'ms', '90 s'],
  [1_300_000, 'ms', '21 min 40 s'],
  [86_400, 's', '1 day'],
  [262_144, 'bytes', '256 KB'],
  [5e6, 'bytes', '5 MB'],
  [1234, 'bytes', '1234 bytes'],
])('%d %s reads as %s', (value, unit, display) => {
  expect(displayOf(value, unit)).toBe(display);
});

test('a number under a name of its own is a constant, unless it converts units or is a code', async () => {
  const spec = await specOf({
    'a.js': `const SMALL_FLEET_SIZE = 40, SECONDS_PER_HOUR = 3600, ESCAPE_KEY_CODE = 27;
      window.show = (boats, event) => [boats.length > SMALL_FLEET_SIZE, boats.age / SECONDS_PER_HOUR, event.which > ESCAPE_KEY_CODE];
      fetch('/api/boats');`,
  });
  expect(spec.points.constants.findings.map(({ value }) => value)).toEqual([40]);
});
