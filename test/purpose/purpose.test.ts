import { describe, expect, test } from 'vitest';
import { specOf } from '../support/analyse.ts';
import { bundlers, esbuild, vite } from '../support/bundlers.ts';
import { buildLibrariesOnly, buildSample } from '../support/sample.ts';

const TIMEOUT = 120_000;
const CALL = 'fetch("/api/ping");';
const said = (spec, kind) => spec.points.purpose.findings.filter((one) => one.kind === kind).map(({ text }) => text);
const pageWith = (head) => `<!doctype html><html><head>${head}<script src="a.js"></script></head><body></body></html>`;

describe('the page and the manifest', () => {
  test.each([
    ['a title', '<title>\n  Acme &amp; Sons </title>', ['Acme & Sons']],
    ["a title after a server's placeholder", '%TAGS%<title>Acme</title>', ['Acme']],
    [
      'a name that the title holds',
      '<title>Acme Desk</title><meta name="application-name" content="Acme">',
      ['Acme Desk'],
    ],
    [
      'a name in place of a waiting title',
      '<title>Loading…</title><meta property="og:site_name" content="Acme">',
      ['Acme'],
    ],
    ['an EJS placeholder', '<title><%= title %></title>', []],
    ['a Handlebars placeholder', '<title>{{ name }}</title>', []],
    ["a project template's title", '<title>Vite + React</title>', []],
    ["an icon's title", '</head><body><svg><title>Basket</title></svg>', []],
  ])('%s', async (_, head, titles) => {
    const spec = await specOf({ 'index.html': pageWith(head), 'a.js': CALL });
    expect(said(spec, 'title')).toEqual(titles);
    expect(spec.app.name).toBe(titles[0] ?? null);
  });

  test("the manifest is quoted at its own entry, and other pages and a build's manifest are not", async () => {
    const spec = await specOf({
      'index.html': pageWith(''),
      'offline.html': '<title>You are offline</title>',
      'a.js': CALL,
      'asset-manifest.json': '{"name":"main.js"}',
      'manifest.json':
        '{"shortcuts":[{"name":"New order"}],"name":"Acme","description":"Sells anvils","start_url":"/"}',
    });
    expect(spec.points.purpose.findings.map(({ kind, evidence }) => [kind, evidence[0].text])).toEqual([
      ['title', '"name":"Acme"'],
      ['description', '"description":"Sells anvils"'],
    ]);
  });
});

describe.each(bundlers)('without a page, built by $name', (bundler) => {
  test.each([
    ['a title template', 'export const show = (screen) => { document.title = `${screen} | Acme Desk`; };', 'Acme Desk'],
    ['a constant title', 'const NAME = "Acme"; export const show = () => { document.title = NAME; };', 'Acme'],
    ['a title element', 'export const head = (h, screen) => h("title", null, screen + " - Acme");', 'Acme'],
    ['a head setting', 'export const head = { titleTemplate: "%s · Acme" };', 'Acme'],
    [
      'a fallback by the logo',
      'export const brand = (c) => [c.logo ?? "logo.svg", c.title ?? "Acme Board"];',
      'Acme Board',
    ],
    ['a greeting', 'export const hello = (h) => h("h1", null, "Welcome to Acme!");', 'Acme'],
    ["a dialog's fallback", 'export const dialog = (options) => options.title ?? "Are you sure";', null],
    ["a screen's title", 'export const show = (name) => { document.title = `Editing ${name}`; };', null],
    ["an icon's title", 'export const icon = (h) => h("svg", null, h("title", null, "Basket"));', null],
  ])(
    '%s',
    async (_, code, name) => {
      const spec = await specOf(await bundler.build(CALL + code));
      expect(spec.app.name).toBe(name);
    },
    TIMEOUT,
  );

  test(
    'the main menu is quoted in order, and scattered links are not',
    async () => {
      const spec = await specOf(
        await bundler.build(`${CALL}
        export const menu = [
          { label: 'Orders', to: '/orders' }, { label: 'Stock', to: '/stock' }, { label: 'People', to: '/people' },
          { label: 'Help', href: 'https://example.com/help' },
        ];
        export const back = (h, Link) => h(Link, { to: '/orders' }, 'Go back');`),
      );
      expect(said(spec, 'navigation')).toEqual(['Orders', 'Stock', 'People']);
    },
    TIMEOUT,
  );
});

test('the main nouns are those of many paths, without verbs', async () => {
  const paths = ['orders', 'orders/1/refund', 'orders/1/lines', 'payments/1/refund', 'payments', 'health'];
  const spec = await specOf({ 'a.js': paths.map((path) => `fetch("/api/${path}");`).join('') });
  expect(said(spec, 'noun')).toEqual(['orders', 'payments']);
});

test('languages and menu labels come from the catalogues', async () => {
  const spec = await specOf({
    'a.js': `${CALL}show(t("nav.orders"),t("nav.stock"),t("nav.people"),t("form.save"))`,
    'locales/en.json': '{"nav":{"orders":"Orders","stock":"Stock","people":"People"},"form":{"save":"Save"}}',
    'locales/de.json': '{"nav":{"orders":"Aufträge"}}',
    'data/countries.json': '{"de":"Germany"}',
  });
  expect(said(spec, 'language')).toEqual(['de, en']);
  expect(said(spec, 'navigation')).toEqual(['Orders', 'Stock', 'People']);
});

test(
  'the sample says what it is and what it is built with',
  async () => {
    const spec = await specOf(await buildSample(vite));
    expect(spec.app).toEqual({
      name: 'Toolshed Rental Desk',
      stack: ['React', 'React Router', 'axios', 'TanStack Query', 'zod', 'React Hook Form', 'Vite'],
    });
    expect(said(spec, 'description')).toContain('The counter app for equipment rental depots.');
    expect(said(spec, 'navigation')).toEqual(['Rentals', 'Equipment', 'Customers', 'Admin', 'Reports', 'Staff']);
    expect(said(spec, 'noun')).toEqual(expect.arrayContaining(['rentals', 'equipment', 'customers']));
  },
  TIMEOUT,
);

test(
  'libraries alone give no finding, and every point names them and says what to supply',
  async () => {
    const spec = await specOf(await buildLibrariesOnly(esbuild));
    expect(spec.app).toEqual({ name: null, stack: ['React', 'React Router', 'axios', 'TanStack Query', 'zod'] });
    for (const point of Object.values(spec.points)) {
      expect(point.findings).toEqual([]);
      expect(point.notShown).toMatch(/React Router.*Supply/);
    }
  },
  TIMEOUT,
);
