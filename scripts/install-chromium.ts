// Installs Chromium and Firefox for the browser tests, unless they are there already.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './find-chromium.ts';
import { findFirefox } from './find-firefox.ts';
import { ROOT } from './paths.ts';

function run(command: string, ...args: readonly string[]): void {
  spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

// Debian's package comes first: unlike Playwright's download, it brings the system libraries that it needs.
const packages = [
  ...(findChromium() ? [] : ['chromium', 'fonts-liberation']),
  ...(findFirefox() ? [] : ['firefox-esr']),
];
if (packages.length > 0 && isRootOnDebian()) {
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-qq', '-y', '--no-install-recommends', ...packages);
}
if (!findFirefox()) {
  // Where it can be installed, its absence must not pass as a skipped test.
  if (isRootOnDebian()) process.exitCode = 1;
  console.error('Firefox was not found, so its test cannot run. Put it on PATH or set ASBUILT_FIREFOX to its path.');
}
if (!findChromium()) {
  console.log("Downloading Playwright's Chromium.");
  run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium');
}
if (!findChromium()) {
  console.error(
    'The tests need Chromium, and it could not be installed. ' +
      'Install Chromium or Chrome, then put it on PATH or set ASBUILT_CHROMIUM to its path.',
  );
  process.exitCode = 1;
}
