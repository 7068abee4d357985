import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLI } from '../../scripts/paths.ts';
import { createProgressLine } from '../../src/cli/progress-line.ts';
import { toJson, toMarkdown, toOpenApi, toTypes } from '../../src/index.ts';
import { EMPTY_REVIEW } from '../../src/review/review.ts';
import { call, error, gap, shop, specWith } from '../export/specs.ts';
import { expectRefusal, workspace } from './command.ts';

const SAVED = { 'spec.json': toJson(shop()) };

test.each(['--help', 'diff --help'])('%s has examples', (line) => {
  const { status, stdout } = workspace().run(line);
  expect(stdout).toMatch(/Examples:\n {2}asbuilt /);
  expect(status).toBe(0);
});

test.each([
  ['', toMarkdown],
  ['--format json', toJson],
  ['--format openapi', toOpenApi],
  ['-f types --out -', toTypes],
])('a saved specification with "%s" goes to standard output alone', (options, write) => {
  expect(workspace(SAVED).run(`spec.json ${options}`)).toMatchObject({ status: 0, stdout: write(shop()), stderr: '' });
});

test('--only and --screen cut a part', () => {
  const { points } = JSON.parse(workspace(SAVED).run('spec.json -f json --only routes,7 --screen /orders').stdout);
  const paths = Object.values(points).flatMap(({ findings }) => findings.map(({ path }) => path));
  expect(paths).toEqual(['/orders', '/api/orders']);
});

test('--review is honoured', () => {
  const remarks = [
    { id: 'calls:GET /api/orders', label: 'GET /api/orders', status: 'rejected' },
    { id: 'entities:Order', label: 'Order', name: 'Purchase' },
  ];
  const { run } = workspace({ ...SAVED, 'review.json': JSON.stringify({ ...EMPTY_REVIEW, remarks }) });
  const { paths, components } = JSON.parse(run('spec.json --review review.json -f openapi').stdout);
  expect(Object.keys(paths)).toEqual(['/api/orders/{orderId}/pay']);
  expect(Object.keys(components.schemas)).toEqual(['Customer', 'Purchase']);
});

describe('--out', () => {
  test("takes the format from the file's extension, unless one is given", () => {
    const { run, read } = workspace(SAVED);
    expect(run('spec.json --out a.ts')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    run('spec.json --out b.json --format openapi');
    expect([read('a.ts'), read('b.json')]).toEqual([toTypes(shop()), toOpenApi(shop())]);
  });

  test.skipIf(process.platform === 'win32')("keeps a link and a file's permissions", () => {
    const { run, read, cwd } = workspace({ ...SAVED, 'real.md': 'earlier' });
    chmodSync(join(cwd, 'real.md'), 0o600);
    symlinkSync('real.md', join(cwd, 'link.md'));
    run('spec.json --out link.md');
    expect(read('real.md')).toBe(toMarkdown(shop()));
    expect(lstatSync(join(cwd, 'link.md')).isSymbolicLink()).toBe(true);
    expect(statSync(join(cwd, 'real.md')).mode & 0o777).toBe(0o600);
  });
});

test.each([
  ['', 'Give the app to read'],
  ['spec.json --fromat json', 'Did you mean --format?'],
  ['spec.json --format yaml', 'markdown, json, openapi, types, html'],
  ['spec.json --only routs', 'The points are purpose, routes'],
  ['spec.json --threads 0', 'whole number'],
  ['spec.json --screen /\u001b[2J', 'There is no screen /\\u001b[2J'],
  ['spec.json --review absent.json', 'Cannot read absent.json: there is no such file'],
  ['spec.json --review spec.json', 'not a review'],
  ['spec.json --out absent/a.md', 'Cannot write absent/a.md'],
  ['spec.json --out .', 'it is a folder'],
  ['spec.json --out ./spec.json', 'also an input'],
  ['spec.json spec.json', 'give it alone'],
  ['cut.json', 'cut.json is cut short'],
  ['newer.json', 'Update asbuilt'],
  ['diff spec.json', "missing required argument 'new'"],
  ['diff spec.json cut.json', 'cut.json is cut short'],
])('%j is refused in one line, and nothing is overwritten', (line, cause) => {
  const files = {
    'cut.json': SAVED['spec.json'].slice(0, 500),
    'kept.md': 'earlier',
    'newer.json': toJson({ ...shop(), format: 2 }),
    ...SAVED,
  };
  const { run, read, cwd } = workspace(files);
  expectRefusal(run(line.includes('--out') ? line : `${line} --out kept.md`), cause);
  expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, read(name)]))).toEqual(files);
});

describe('diff', () => {
  const calls = [call('GET', '/a')];
  const files = {
    'old.json': toJson(specWith({ calls })),
    'new.json': toJson(specWith({ calls, errors: [error('No')] })),
    'blind.json': toJson(specWith({ gaps: [gap(null, 'missing-chunk')] })),
  };
  test.each([
    ['old.json old.json', 0, 'No differences in 1 finding.'],
    ['old.json new.json', 1, '  + No'],
    ['old.json new.json --only routes,calls', 0, 'No differences'],
    ['old.json new.json --format markdown', 1, '| added | `No` |'],
    ['old.json new.json --format json', 1, '"agree": false'],
    ['old.json blind.json', 0, '  ? GET /a'],
    ['old.json blind.json --strict', 1, '  ? GET /a'],
  ])('%s exits %i', (line, status, said) => {
    expect(workspace(files).run(`diff ${line}`)).toMatchObject({ status, stdout: expect.stringContaining(said) });
  });
});

const bigSpec = (count) => toJson(specWith({ errors: Array.from({ length: count }, (_, n) => error(`Error ${n}`)) }));

test('a reader that closes the pipe early is no failure', async () => {
  const { cwd } = workspace({ 'big.json': bigSpec(10_000) });
  const child = spawn(process.execPath, [CLI, 'big.json', '--format', 'json'], { cwd });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdout.once('data', () => child.stdout.destroy());
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('running out of memory is one clear line', () => {
  const { run } = workspace({ 'big.json': bigSpec(60_000) });
  expectRefusal(run('big.json', { NODE_OPTIONS: '--max-old-space-size=48' }), 'Ran out of memory');
});

test('progress is one line on a terminal, and absent anywhere else', () => {
  vi.stubEnv('TERM', 'xterm');
  onTestFinished(() => vi.unstubAllEnvs());
  const writtenTo = (isTTY) => {
    const written = [];
    const line = createProgressLine({ isTTY, columns: 30, write: (text) => written.push(text) });
    line.show({ stage: 'parsing', done: 1, total: 4, detail: '\u001b[31m/a/very/long/name.js' });
    line.clear();
    return written;
  };
  expect(writtenTo(true)).toEqual(['\r\u001b[2Kparsing 25% \\u001b[31m/a/very', '\r\u001b[2K']);
  expect(writtenTo(false)).toEqual([]);
});
