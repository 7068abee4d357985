import { spawnSync } from 'node:child_process';
import { ROOT } from './paths.ts';

/** Runs Node from the project's root, and ends this process with its status if it fails. */
export function runNode(...args: readonly string[]): void {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
