import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { describe, expect, test } from 'vitest';
import { bundlers, webpack } from './bundlers.ts';

const textOf = (files) => Object.values(files).join('\n');

describe.each(bundlers)('$name', (bundler) => {
  test("minifies, and keeps the entry's exports", async () => {
    const text = textOf(await bundler.build('export const load = (orderNumber) => fetch(`/orders/${orderNumber}`);'));
    expect(text).toContain('/orders/');
    expect(text).not.toContain('orderNumber');
  });

  test('splits a lazy import, and builds JSX for production', async () => {
    const files = await bundler.build({
      'page.js': 'export default () => <h1>Lazy page</h1>;',
      'main.ts': 'export const open = (): unknown => [import("./page"), "from the entry"];',
    });
    const holding = (text) => Object.keys(files).filter((path) => files[path].includes(text));
    expect(holding('Lazy page')).toHaveLength(1);
    expect(holding('Lazy page')).not.toEqual(holding('from the entry'));
    expect(textOf(files)).not.toContain('jsxDEV');
  });

  test('puts the built script in the page, and copies public files', async () => {
    const files = await bundler.build({
      'index.html': '<title>Shop</title><script type="module" src="/src/start.js"></script>',
      'src/start.js': 'fetch("/ping");',
      'public/robots.txt': 'Disallow: /',
    });
    expect(files[/src="\/([^"]+)"/.exec(files['index.html'])[1]]).toContain('/ping');
    expect(files['robots.txt']).toBe('Disallow: /');
  });

  test('maps the build back to its source on request', async () => {
    const files = await bundler.build('\n\nexport const load = (id) => fetch("/mapped", id);', { sourceMaps: true });
    const path = Object.keys(files).find((name) => name.endsWith('.js'));
    const position = { line: 1, column: files[path].indexOf('fetch(') };
    const original = originalPositionFor(new TraceMap(files[`${path}.map`]), position);
    expect(original).toMatchObject({ source: expect.stringMatching(/main\.jsx$/), line: 3 });
  });

  test('rejects a program that does not build', async () => {
    await expect(bundler.build('import "./absent.js";')).rejects.toThrow(/absent/);
  });
});

test('webpack lowers async functions to a state machine', async () => {
  const text = textOf(await webpack.build('export const load = async () => (await fetch("/a")).json();'));
  expect(text).toMatch(/switch\(/);
  expect(text).not.toMatch(/=>|await |async /);
});
