// Installs the dependencies unless they are there. Plain JavaScript, since it runs before any tool is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`asbuilt needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const { packages } = read('package-lock.json');
const folders = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).map(
  (name) => `node_modules/${name}`,
);
const isInstalled = (folder) =>
  existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === packages[folder].version;

if (!folders.every(isInstalled)) {
  const command = existsSync('node_modules') ? 'install' : 'ci';
  // No dependency needs an install script, and our own `prepare` would build a second time.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(`npm ${command} ${flags}`, { stdio: 'inherit', shell: true }).status ?? 1;
}
