// Times the built web app in Chromium on one app's folder: `tsx bench/ui.ts DIR`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { ROOT } from '../scripts/paths.ts';
import { printTable } from '../scripts/table.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { compareWithFloor } from './measure.ts';

const RUNS = 3;
const VIEW_KEYS = '1234567890';
const QUERIES = ['e', 'user', 'post id', 'could not'];
const PATIENCE_MS = 600_000;

interface Run {
  readonly analysis: number;
  readonly pause: number;
  readonly views: number[];
  readonly findings: number[];
  readonly searches: number[];
}

/** From the files being handed over to the overview, and the longest time meanwhile that the page could not respond. */
async function timeAnalysis(page: Page, folder: string): Promise<Pick<Run, 'analysis' | 'pause'>> {
  const timing = page.evaluate(async () => {
    await new Promise((resolve) => addEventListener('change', resolve, { capture: true, once: true }));
    const started = performance.now();
    let pause = 0;
    while (!document.querySelector('nav, [role=alert]')) {
      const before = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 20));
      pause = Math.max(pause, performance.now() - before - 20);
    }
    return { analysis: performance.now() - started, pause };
  });
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  const result = await timing;
  const [failure] = await page.getByRole('alert').allInnerTexts();
  if (failure) throw new Error(failure);
  return result;
}

/** From a real key press to the end of the frame that shows its result. */
async function timeKey(page: Page, key: string): Promise<number> {
  const timer = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) => {
      addEventListener(
        'keydown',
        ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
        { capture: true, once: true },
      );
    }),
  }));
  await page.keyboard.press(key);
  const taken = await timer.evaluate(({ done }) => done);
  await page.waitForTimeout(100);
  return taken;
}

async function timeRun(folder: string): Promise<Run> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(pathToFileURL(join(ROOT, 'dist/web/index.html')).href);
    await page.getByRole('button', { name: 'Choose a folder' }).waitFor();
    const run: Run = { ...(await timeAnalysis(page, folder)), views: [], findings: [], searches: [] };
    await Promise.all(page.workers().map((worker) => new Promise((resolve) => worker.once('close', resolve))));
    for (const key of VIEW_KEYS) {
      run.views.push(await timeKey(page, key));
      if (key !== '0') run.findings.push(await timeKey(page, 'j'));
    }
    for (const query of QUERIES) {
      run.searches.push(await timeKey(page, '/'));
      for (const key of query) run.searches.push(await timeKey(page, key));
      await page.keyboard.press('Escape');
    }
    return run;
  } finally {
    await browser.close();
  }
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? NaN;
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Give an app's folder, or run npm run bench -- --chromium.");

const runs: Run[] = [];
const command: number[] = [];
for (let round = 0; round < RUNS; round++) {
  command.push(compareWithFloor('app', folder, 1).cli.seconds * 1000);
  runs.push(await timeRun(folder));
}

const analyses = runs.map(({ analysis }) => analysis);
const measures = {
  'command line': command,
  'analysis in Chromium': analyses,
  'longest pause during it': runs.map(({ pause }) => pause),
  'changing view': runs.flatMap(({ views }) => views),
  'opening a finding': runs.flatMap(({ findings }) => findings),
  'a key in search': runs.flatMap(({ searches }) => searches),
};
console.log();
printTable([
  ['milliseconds', 'times', 'median', '95th percentile', 'slowest'],
  ...Object.entries(measures).map(([name, values]) => [
    name,
    String(values.length),
    ...[0.5, 0.95, 1].map((share) => quantile(values, share).toFixed(0)),
  ]),
]);
console.log(
  `\nChromium took ${(quantile(analyses, 0.5) / quantile(command, 0.5)).toFixed(2)} times the command line's time.`,
);
