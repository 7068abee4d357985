import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by ASBUILT_CHROMIUM, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const chosen = process.env.ASBUILT_CHROMIUM;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`ASBUILT_CHROMIUM is set to ${chosen}, which does not exist.`);
    return chosen;
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
