// Unpacks a corpus app from npm into the cache. No script of the package is run.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { App } from './apps.ts';

const cache = process.env.ASBUILT_CORPUS ?? join(homedir(), '.cache', 'asbuilt-corpus');

/** Returns the folder that holds the app's shipped front end. */
export function download({ package: name, root }: App): string {
  const folder = join(cache, name.replace(/^@/, '').replace(/[/@]/g, '-'));
  if (!existsSync(folder)) {
    mkdirSync(cache, { recursive: true });
    const cwd = mkdtempSync(join(cache, 'partial-'));
    const archive = execFileSync('npm', ['pack', '--silent', '--ignore-scripts', name], {
      cwd,
      encoding: 'utf8',
    }).trim();
    execFileSync('tar', ['xzf', archive, '--strip-components=1'], { cwd });
    rmSync(join(cwd, archive));
    renameSync(cwd, folder);
  }
  return join(folder, root);
}
