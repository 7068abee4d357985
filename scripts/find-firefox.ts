import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['firefox-esr', 'firefox'];
const ELSEWHERE = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** The browser named by ASBUILT_FIREFOX, else one on PATH, else one where its installer puts it. */
export function findFirefox(): string | undefined {
  const chosen = process.env.ASBUILT_FIREFOX;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`ASBUILT_FIREFOX is set to ${chosen}, which does not exist.`);
    return chosen;
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...ELSEWHERE].find((path) => existsSync(path));
}
