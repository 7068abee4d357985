// Times the built web app in Chromium on one app's folder: `tsx bench/ui.ts DIR [RUNS]`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CDPSession, Page } from 'playwright-core';
import { ROOT } from '../scripts/paths.ts';
import { printTable } from '../scripts/table.ts';
import { launchChromium } from '../scripts/launch-chromium.ts';
import { compareWithFloor } from './measure.ts';

const VIEW_KEYS = '1234567890';
const QUERIES = ['e', 'user', 'post id', 'could not'];
const PATIENCE_MS = 600_000;

/** On a busy machine `wall` includes waiting for a core. `work` is the CPU time of the page's thread alone. */
interface Timing {
  readonly wall: number;
  readonly work: number;
}

interface Run {
  readonly analysis: number;
  readonly pause: number;
  readonly views: Timing[];
  readonly findings: Timing[];
  readonly searches: Timing[];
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

async function threadTime(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN) * 1000;
}

/** From a real key press to the end of the frame that shows its result. */
async function timeKey(page: Page, session: CDPSession, key: string): Promise<Timing> {
  const timer = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) => {
      addEventListener(
        'keydown',
        ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
        { capture: true, once: true },
      );
    }),
  }));
  const before = await threadTime(session);
  await page.keyboard.press(key);
  const wall = await timer.evaluate(({ done }) => done);
  const work = (await threadTime(session)) - before;
  await page.waitForTimeout(100);
  return { wall, work };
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
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    for (const key of VIEW_KEYS) {
      run.views.push(await timeKey(page, session, key));
      if (key !== '0') run.findings.push(await timeKey(page, session, 'j'));
    }
    for (const query of QUERIES) {
      run.searches.push(await timeKey(page, session, '/'));
      for (const key of query) run.searches.push(await timeKey(page, session, key));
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

const [folder, rounds = '3'] = process.argv.slice(2);
if (!folder) throw new Error("Give an app's folder, or run npm run bench -- --chromium.");

const runs: Run[] = [];
const command: number[] = [];
for (let round = 0; round < Number(rounds); round++) {
  command.push(compareWithFloor('app', folder, 1).cli.seconds * 1000);
  runs.push(await timeRun(folder));
}

const analyses = runs.map(({ analysis }) => analysis);
function rowsOf(name: string, timings: readonly Timing[]): Record<string, number[]> {
  return { [name]: timings.map(({ wall }) => wall), [`${name}, CPU`]: timings.map(({ work }) => work) };
}
const measures = {
  'command line': command,
  'analysis in Chromium': analyses,
  'longest pause during it': runs.map(({ pause }) => pause),
  ...rowsOf(
    'changing view',
    runs.flatMap(({ views }) => views),
  ),
  ...rowsOf(
    'opening a finding',
    runs.flatMap(({ findings }) => findings),
  ),
  ...rowsOf(
    'a key in search',
    runs.flatMap(({ searches }) => searches),
  ),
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
