import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { expectRefusal, workspace } from '../cli/command.ts';
import { APP, entry, har, packed, renamed, zip } from './fixtures.ts';

test.each([
  ['absent', 'absent does not exist'],
  ['empty', 'The input is empty'],
  ['spec.pdf', 'spec.pdf is a PDF'],
  ['locked.zip', 'locked.zip is encrypted'],
  ['cut.zip', 'cut.zip is a damaged or incomplete zip'],
  ['source', 'has not been built'],
])('%s is refused in one line, and the --out file is left as it was', async (path, cause) => {
  const { run, read } = workspace({
    'empty/.DS_Store': '',
    'spec.pdf': '%PDF-1.7',
    'locked.zip': await zip(APP, { password: 'x' }),
    'cut.zip': (await zip(APP)).subarray(0, 300),
    'source/src/main.tsx': 'render()',
    'kept.md': 'earlier',
  });
  expectRefusal(run(`${path} --out kept.md`), cause);
  expect(read('kept.md')).toBe('earlier');
});

test('a project with a compressed build, and a zipped recording beside it', async () => {
  const { run } = workspace({
    ...renamed(packed(APP, '.br', brotliCompressSync), (path) => `shop/dist/${path}`),
    'shop/package.json': '{}',
    'shop/src/main.ts': '',
    'session.zip': await zip({ 'session.har': har(entry('GET /api/orders')) }),
  });
  const spec = JSON.parse(run('shop session.zip --format json').stdout);
  expect(spec.input.notes).toEqual([expect.stringContaining('dist/')]);
  expect(spec.points.calls.findings).toMatchObject([
    { path: '/api/menu', seenIn: 'code', evidence: [{ file: 'dist/assets/main.js.br' }] },
    { path: '/api/orders', seenIn: 'both' },
  ]);
});

test('markup and terminal escapes in code and in file names stay text', () => {
  const name = '</script><img src=x>|`\x1b[2J';
  const { run } = workspace({
    'app/<b>|\x1b[2J.js': `fetch("/api/a",{method:"POST",body:JSON.stringify({${JSON.stringify(name)}:1})})`,
  });
  expect(JSON.parse(run('app --format json').stdout).points.calls.findings[0].body).toMatchObject([{ name }]);
  const markdown = run('app').stdout;
  expect(markdown).toContain('/api/a');
  expect(markdown).not.toContain('\x1b');
  expect(markdown.replace(/(`+).*?[^`]\1(?!`)/g, '')).not.toMatch(/(?<!\\)<(img|b>|\/script)/);
});

test.each(['dist/index.html', 'dist/assets/main.js', 'dist/locales/en.json', './dist/../dist/index.html'])(
  '--out %s would overwrite the app, and is refused',
  (out) => {
    const files = renamed(APP, (path) => `dist/${path}`);
    const { run, read } = workspace(files);
    expectRefusal(run(`dist --format json --out ${out}`), 'is a part of the input and would be lost');
    expect(Object.keys(files).map(read)).toEqual(Object.values(files));
  },
);

test('outputs that are saved inside the app are replaced, and never read as a part of it', () => {
  const { run, read } = workspace(renamed(APP, (path) => `dist/${path}`));
  const { points, gaps } = JSON.parse(run('dist --format json').stdout);
  const lines = [
    'dist -o dist/spec.json',
    'dist -o dist/types.ts',
    'dist -f openapi -o dist/api.json',
    'diff dist dist -o dist/diff.json',
  ];
  for (const line of [...lines, ...lines]) expect(run(line), line).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(run('dist --format json').stdout)).toMatchObject({
    points,
    gaps,
    input: { notes: ['Files that asbuilt wrote were left out: api.json, diff.json, spec.json.'] },
  });
  expect(JSON.parse(read('dist/spec.json')).points).toEqual(points);
});

test('a saved specification takes a recording and its review', () => {
  const remarks = [{ id: 'calls:GET /api/menu', label: 'GET /api/menu', status: 'rejected' }];
  const { run } = workspace({
    ...renamed(APP, (path) => `dist/${path}`),
    'session.har': har(entry('GET /api/orders')),
    'review.json': JSON.stringify({ kind: 'asbuilt-review', format: 1, remarks, added: [] }),
  });
  run('dist -o spec.json');
  const spec = JSON.parse(run('spec.json session.har review.json --format json').stdout);
  expect(spec.points.calls.findings).toMatchObject([{ path: '/api/orders', seenIn: 'both' }]);
});
