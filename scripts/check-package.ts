// Installs the packed tarball, and the last commit by its git URL, outside the checkout, and uses each as a user would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import manifest from '../package.json' with { type: 'json' };
import lock from '../package-lock.json' with { type: 'json' };
import { buildSample } from '../sample/build.ts';
import { DIFF_FORMATS, SPEC_FORMATS } from '../src/cli/job.ts';
import { vite } from './bundlers/bundlers.ts';
import { listFiles, writeFolder } from './folders.ts';
import { strayFiles } from './package-contents.ts';
import { connectToMcp } from './mcp-client.ts';
import { startMockOf } from './mock-command.ts';
import { ROOT, TSC } from './paths.ts';

/** The sample has a call to this, so every format must name it. */
const KNOWN_WORD = /rental/i;

const LIBRARY_USE = `import { analyse, diff } from 'asbuilt';
export const kinds: string[] = [typeof analyse, typeof diff];`;

function run(cwd: string, command: string, ...args: readonly string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
}

function checkContents(project: string): void {
  const locked: Record<string, { version: string; dev?: boolean }> = lock.packages;
  const devOnly = Object.keys(manifest.devDependencies).filter((name) => locked[`node_modules/${name}`]?.dev);
  const installed = devOnly.filter((name) => existsSync(join(project, 'node_modules', name)));
  assert.deepEqual(installed, [], 'Development dependencies were installed.');
  assert.deepEqual(strayFiles(listFiles(join(project, 'node_modules/asbuilt'))), [], 'The package has stray files.');
}

/** The HTML report holds its specification gzipped. */
function readable(output: string): string {
  const packed = /<script type="application\/gzip" id="spec">([\w+/=]+)</.exec(output)?.[1];
  return packed ? gunzipSync(Buffer.from(packed, 'base64')).toString() : output;
}

function checkCommand(project: string, sample: string): void {
  const asbuilt = (...args: readonly string[]): string =>
    run(project, join(project, 'node_modules/.bin/asbuilt'), ...args);
  for (const format of SPEC_FORMATS) {
    assert.ok(
      KNOWN_WORD.test(readable(asbuilt(sample, '--format', format))),
      `--format ${format} says nothing of the sample.`,
    );
  }
  for (const format of DIFF_FORMATS) {
    assert.ok(asbuilt('diff', sample, sample, '--format', format), `diff --format ${format} wrote nothing.`);
  }
}

async function checkServers(project: string, sample: string): Promise<void> {
  const cli = join(project, 'node_modules/.bin/asbuilt');
  const mock = await startMockOf(cli, sample);
  const { ok } = await fetch(`${mock.address}api/v1/rentals`).finally(() => mock.stop());
  assert.ok(ok, 'The mock did not answer a call.');
  const client = await connectToMcp(sample, cli);
  const overview = await client.callTool({ name: 'overview', arguments: {} }).finally(() => client.close());
  assert.match(JSON.stringify(overview), KNOWN_WORD);
}

function checkLibrary(project: string): void {
  writeFolder(project, { 'use.ts': LIBRARY_USE });
  const node = (...args: readonly string[]): string => run(project, process.execPath, ...args);
  node(TSC, '--strict', '--module', 'nodenext', 'use.ts');
  const kinds = node('--eval', "import('./use.js').then(({ kinds }) => console.log(kinds.join()))");
  assert.equal(kinds.trim(), 'function,function');
}

const scratch = mkdtempSync(join(tmpdir(), 'asbuilt-package-'));
try {
  const sample = join(scratch, 'sample');
  writeFolder(sample, await buildSample(vite));
  run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '');
  const commit = run(ROOT, 'git', 'rev-parse', 'HEAD').trim();

  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(ROOT).href}#${commit}` })) {
    const project = join(scratch, name);
    writeFolder(project, { 'package.json': '{ "private": true, "type": "module" }' });
    run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
    checkContents(project);
    checkCommand(project, sample);
    checkLibrary(project);
    await checkServers(project, sample);
    console.log(
      `${name}: installs cleanly, writes every format, serves mock and mcp, and imports as a library with its types.`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}
