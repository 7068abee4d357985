// The command and the library on an app's files. cli.test.ts has all that a saved specification is enough for.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analyse, InputError, toJson, toMarkdown } from '../../src/index.ts';
import { fromBase64, unpack } from '../../src/report/packing.ts';
import { expectRefusal, workspace } from './command.ts';

const APP = { 'dist/index.html': '<script src="a.js"></script>', 'dist/a.js': 'fetch("/api/tags",{method:"POST"})' };
const callsIn = (json) => JSON.parse(json).points.calls.findings.map(({ id }) => id);

test('a folder gives Markdown, and the same through a saved specification or the library', async () => {
  const { run, read, cwd } = workspace(APP);
  const spec = await analyse(join(cwd, 'dist'));
  run('dist --out spec.json --threads 2');
  expect(read('spec.json')).toBe(toJson(spec));
  expect(callsIn(read('spec.json'))).toEqual(['calls:POST /api/tags']);
  expect(run('dist')).toMatchObject({ status: 0, stdout: toMarkdown(spec), stderr: '' });
  expect(run('diff spec.json dist').status).toBe(0);
});

test.each([
  ['absent', 'absent'],
  ['paper.pdf', 'PDF'],
])('%s is refused, and the output file is left as it was', async (input, cause) => {
  const { run, read, cwd } = workspace({ 'paper.pdf': '%PDF-1.7\n', 'spec.md': 'earlier' });
  expectRefusal(run(`${input} --out spec.md`), cause);
  expect(read('spec.md')).toBe('earlier');
  await expect(analyse(join(cwd, input))).rejects.toThrow(InputError);
});

test('a script nested thousands deep is read', () => {
  const { run } = workspace({ 'a.js': `x=${'['.repeat(5000)}fetch("/api/deep")${']'.repeat(5000)}` });
  const { stdout } = run('a.js --format json');
  expect(callsIn(stdout)).toEqual(['calls:GET /api/deep']);
  expect(JSON.parse(stdout).gaps).toEqual([]);
});

test.each(['markdown', 'json', 'openapi', 'types'])('no terminal escape from an app reaches --format %s', (format) => {
  const { run } = workspace({
    'a.js': 'fetch("/api/\u001b[2J\u009b2J")',
    'index.html': '<title>\u001b]0;x\u0007</title>',
  });
  const { status, stdout } = run(`. --format ${format}`);
  expect(status).toBe(0);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('--format html holds the specification, with the code around the evidence if the files were given', async () => {
  const { run } = workspace(APP);
  const slot = (page, id) => unpack(fromBase64(page.split(`id="${id}">`).at(-1).split('<')[0]));
  const page = run('dist --format html').stdout;
  expect(await slot(page, 'spec')).toEqual(JSON.parse(run('dist --format json').stdout));
  expect(JSON.stringify(await slot(page, 'excerpts'))).toContain('/api/tags');

  run('dist --out spec.json');
  expect(await slot(run('spec.json --format html').stdout, 'excerpts')).toEqual({});
});
