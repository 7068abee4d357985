// Runs the built command, as a user does. `npm test` builds it first; on its own, run `npm run build`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { writeFolder } from '../../scripts/folders.ts';
import { CLI } from '../../scripts/paths.ts';

/** A folder with these files, and the command run in it. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'asbuilt-cli-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFolder(cwd, files);
  const run = (line, env = {}) =>
    spawnSync(process.execPath, [CLI, ...line.split(' ').filter(Boolean)], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      env: { ...process.env, ...env },
    });
  return { cwd, run, read: (path) => readFileSync(join(cwd, path), 'utf8') };
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^asbuilt: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
