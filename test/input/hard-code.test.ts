import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/engine/analyse.ts';
import type { Spec } from '../../src/engine/spec/types.ts';
import { POINTS } from '../../src/engine/spec/vocabulary.ts';
import { specOf } from '../support/analyse.ts';
import { esbuild } from '../support/bundlers.ts';
import { buildLibrariesOnly } from '../support/sample.ts';
import { entry, har, read, script } from './fixtures.ts';

const pathsOf = (spec: Spec) => spec.points.calls.findings.map(({ path }) => path);
const GOOD = { 'good.js': 'fetch("/api/good");' };

describe('what parses is used, and a gap gives the place', () => {
  const CUT = '(function(){fetch("/api/before");\nfunction later(){return fetch("/api/af';
  const BAD_STATEMENT = 'fetch("/api/before");\nvar = = 1;\nfetch("/api/after");';
  const faultsOf = (spec: Spec) =>
    spec.gaps.flatMap(({ cause, evidence }) => (cause === 'parse-error' ? evidence : []));

  test.each([
    ['cut short', CUT],
    ['with a bad statement', BAD_STATEMENT],
  ])('a script %s', async (_, code) => {
    const spec = await specOf({ ...GOOD, 'bad.js': code });
    expect(pathsOf(spec)).toEqual(expect.arrayContaining(['/api/before', '/api/good']));
    expect(faultsOf(spec)).toMatchObject([{ file: 'bad.js' }]);
  });

  test('an address that is cut in half is no call', async () => {
    expect(pathsOf(await specOf({ 'bad.js': CUT }))).toEqual(['/api/before']);
  });

  test('a fault near the end of a file is placed on its own line', async () => {
    expect(faultsOf(await specOf({ 'bad.js': BAD_STATEMENT }))).toMatchObject([{ line: 2 }]);
  });
});

test.each([
  ['a 20,000-term sum', `var a=x${'+x'.repeat(20_000)};`],
  ['20,000 nested arrays', `var a=${'['.repeat(20_000)}${']'.repeat(20_000)};`],
  ['5,000 nested functions', `${'(function(){'.repeat(5000)}${'})();'.repeat(5000)}`],
  ['a 20,000-term address', `fetch("/a"${'+x'.repeat(20_000)});`],
])('%s is read, or is a gap for its file alone', async (_, code) => {
  const spec = await specOf({ ...GOOD, 'deep.js': `${code}fetch("/api/deep");` });
  const gapFiles = spec.gaps.flatMap(({ evidence }) => evidence.map(({ file }) => file));
  expect(pathsOf(spec)).toContain('/api/good');
  expect(pathsOf(spec).includes('/api/deep') || gapFiles.includes('deep.js')).toBe(true);
  expect(gapFiles).not.toContain('good.js');
});

test('keys such as __proto__ are only keys', async () => {
  const json = '{"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}},"toString":"x"}';
  const spec = await specOf({
    'main.js': `var u={constructor:"/api/a",toString:"/api/b",["__proto__"]:"/api/c"};fetch(u.constructor);fetch(u.toString);var j=${json}`,
    'locales/en.json': json,
    'a.har': har(entry('GET /api/a?__proto__=1', { reply: json })),
  });
  expect(pathsOf(spec)).toEqual(['/api/a', '/api/b']);
  expect(spec.points.calls.findings[0]?.reply?.map(({ name }) => name)).toEqual([
    '__proto__',
    'constructor',
    'toString',
  ]);
  expect({}).not.toHaveProperty('polluted');
});

test("an unknown bundler's wrapper does not hide a call", async () => {
  const spec = await specOf({
    'main.js': '__pack.define("a1",["b2"],function(load,share){share.go=()=>fetch("/api/inside")});',
  });
  expect(pathsOf(spec)).toEqual(['/api/inside']);
});

describe('nine points, each not shown with a reason', () => {
  const unexplained = (spec: Spec) =>
    POINTS.filter((point) => spec.points[point].findings.length > 0 || !spec.points[point].notShown);

  test('an empty page', async () => {
    expect(unexplained(await specOf({ 'index.html': '<!doctype html><html><body></body></html>' }))).toEqual([]);
  });

  test('only libraries, which are named', async () => {
    const spec = await specOf(await buildLibrariesOnly(esbuild));
    expect(unexplained(spec)).toEqual([]);
    expect(spec.app.stack.join()).toMatch(/react/i);
  });
});

test('a key in a bundle is in no finding and no evidence', async () => {
  const key = 'q7Zx2Lm9Vb4Rt8Kw1Nc6Hy3Jd5Fs0GpX';
  const spec = await specOf({
    'main.js': `const k="${key}";fetch("/hooks/"+k+"/run",{headers:{"X-Api-Key":"ab12cd34"}});`,
  });
  expect(pathsOf(spec)).toEqual([`/hooks/${'•'.repeat(key.length)}/run`]);
  expect(JSON.stringify(spec)).not.toMatch(/q7Zx|0GpX|ab12/);
});

test('code in the input is never run', async () => {
  const trace = join(tmpdir(), `asbuilt-ran-${process.pid}`);
  const act = `(globalThis.inputRan=true,process.getBuiltinModule("fs").writeFileSync(${JSON.stringify(trace)},""),"x")`;
  const code = [
    `${act};`,
    `fetch("/api/"+(()=>${act})());`,
    `fetch("/api/"+eval(${JSON.stringify(act)}));`,
    `fetch("/api/"+Function(${JSON.stringify(`return ${act}`)})());`,
    `fetch("/api/"+"".constructor.constructor(${JSON.stringify(act)})());`,
    `fetch("/api/"+{toString(){return ${act}}});fetch({get url(){return ${act}}}.url);`,
    'fetch("/api/read");for(;;);',
  ].join('\n');
  for (const contents of [
    { 'a.js': code },
    { 'a.html': `<script>${code}</script>` },
    { 'a.har': har(script('/a.js', code)) },
  ]) {
    expect(pathsOf(await analyse(await read(contents)))).toContain('/api/read');
  }
  expect(globalThis).not.toHaveProperty('inputRan');
  expect(existsSync(trace)).toBe(false);
});
