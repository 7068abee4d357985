// Opens every route without parameters of each app against `asbuilt mock`, in Chromium. See README.md.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../scripts/launch-chromium.ts';
import { startMockCommand } from '../scripts/mock-command.ts';
import { printTable } from '../scripts/table.ts';
import { allParts } from '../src/engine/spec/parts.ts';
import type { Route, Spec } from '../src/engine/spec/types.ts';
import { groupBy } from '../src/engine/spec/grouping.ts';
import { type App, chosenApps, LABELLED } from './apps.ts';
import { runApp } from './run-app.ts';

interface Options {
  readonly specs?: string;
  readonly shots?: string;
  readonly only?: string;
  readonly verbose?: boolean;
}

/** How long a page that shows something may ask for nothing new. A fixed wait would measure the machine's speed. */
const QUIET_MS = 4000;
const LONGEST_MS = 25_000;
const TABS = 2;
const FOR_VISITORS = /log-?in|sign-?(?:in|up)|register|forgot|reset|setup|invite/i;

/** For each screen, the texts that it shows and that at most a third of the app's screens do. */
function tellingTexts({ points }: Spec): Map<Route, string[]> {
  const textsOf = (route: Route): string[] => [
    ...new Set(
      allParts(route.contents?.filter(({ kind }) => kind !== 'dialog')).flatMap(({ text, kind }) =>
        text && kind !== 'loading'
          ? text
              .split(/\{\w*\}/)[0]!
              .trim()
              .toLowerCase()
          : [],
      ),
    ),
  ];
  const routes = points.routes.findings;
  const inShell = new Set(
    points.routes.shells?.flatMap(({ contents }) => allParts(contents).map(({ text }) => text?.toLowerCase())),
  );
  const users = groupBy(routes.flatMap(textsOf), String);
  const isTelling = (text: string): boolean =>
    text.length > 3 && users.get(text)!.length <= Math.max(2, routes.length / 3);
  const screens = routes.filter(
    ({ parameters, redirect, path, contents }) => !parameters.length && !redirect && !path.includes('*') && contents,
  );
  return new Map(
    screens.map((route) => {
      const telling = textsOf(route).filter(isTelling);
      const own = telling.filter((text) => !inShell.has(text));
      return [route, own.length ? own : telling.length ? telling : textsOf(route)];
    }),
  );
}

/** Whether the page stays at the route and shows two of its texts, or its only one. */
async function shows(page: Page, path: string, texts: readonly string[]): Promise<boolean> {
  const started = Date.now();
  const asked = new Set<string>();
  let last = started;
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (!asked.has(pathname)) last = Date.now();
    asked.add(pathname);
  });
  for (; Date.now() < Math.min(last + QUIET_MS, started + LONGEST_MS); await page.waitForTimeout(150)) {
    const seen = await page
      .evaluate<string>(
        `document.body.innerText + [...document.querySelectorAll('[placeholder]')].map((input) => input.placeholder).join(' ')`,
      )
      .catch(() => '');
    if (!seen.trim()) last = Date.now();
    const found = texts.filter((text) => seen.toLowerCase().includes(text));
    if (found.length >= Math.min(2, Math.ceil(texts.length / 4)) && found.length && page.url().includes(path))
      return true;
  }
  return false;
}

async function tour(
  browser: Browser,
  app: App,
  options: Options,
): Promise<[screens: number, requests: number, row: string[]] | undefined> {
  const { root, spec } = runApp(app, { command: 'node dist/cli.js', ...options });
  const screens = [...tellingTexts(spec!)].filter(([{ path }]) => new RegExp(options.only ?? '').test(path));
  const counts = { shown: 0, predicted: 0, requests: 0 };
  for (const isVisitor of [false, true]) {
    const own = screens.filter(([{ path }]) => FOR_VISITORS.test(path.split('/').at(-1)!) === isVisitor);
    if (!own.length) continue;
    const mock = await startMockCommand(
      root,
      ...(options.specs ? [join(options.specs, `${app.id}.json`)] : []),
      ...(isVisitor ? ['--signed-out'] : []),
    );
    const front = await fetch(mock.address, { headers: { accept: 'text/html' } });
    const hasPage = front.ok && /html/.test(front.headers.get('content-type') ?? '');
    const waiting = hasPage ? [...own] : [];
    const open = async ([{ path }, texts]: [Route, string[]]): Promise<void> => {
      const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
      const page = await context.newPage();
      const faults = new Set<string>();
      page.on('pageerror', ({ message }) => faults.add(message.slice(0, 140)));
      page.on(
        'console',
        (line) =>
          line.type() === 'error' &&
          /TypeError/.test(line.text()) &&
          faults.add(line.text().slice(0, 240).replace(/\s+/g, ' ')),
      );
      await page.goto(mock.address + path.slice(1), { waitUntil: 'commit' });
      const isShown = await shows(page, path, texts);
      counts.shown += Number(isShown);
      if (options.verbose && !isShown)
        console.log(`${app.id} ${path} at ${new URL(page.url()).pathname}: ${[...faults].slice(0, 2).join(' | ')}`);
      if (options.shots)
        await page
          .waitForTimeout(1000)
          .then(() => page.screenshot({ path: join(options.shots!, `${app.id}${path.replaceAll('/', '-')}.png`) }));
      await context.close();
    };
    await Promise.all(
      Array.from({ length: TABS }, async () => {
        for (let next = waiting.shift(); next; next = waiting.shift()) await open(next);
      }),
    );
    const summary = await mock.stop();
    if (!hasPage) return undefined;
    const [, predicted, requests] = /^(\d+) of (\d+)/m.exec(summary)!;
    counts.predicted += Number(predicted);
    counts.requests += Number(requests);
    if (options.verbose && predicted !== requests) console.log(summary);
  }
  const { shown, predicted, requests } = counts;
  return screens.length
    ? [
        shown / screens.length,
        requests ? predicted / requests : 1,
        [app.id, `${shown}/${screens.length}`, `${predicted}/${requests}`],
      ]
    : undefined;
}

const program = new Command('npm run corpus:mock --')
  .argument('[app...]', 'only these apps', chosenApps)
  .option('--specs <folder>', 'reuse the specifications saved there')
  .option('--shots <folder>', 'save a screenshot of each screen')
  .option('--only <pattern>', 'only the routes that match')
  .option('-v, --verbose', 'list each screen that failed and each request that was not predicted')
  .parse();
const options = program.opts<Options>();
const [chosen = LABELLED] = program.processedArgs as [App[]?];
if (options.shots) mkdirSync(options.shots, { recursive: true });

const browser = await launchChromium();
const results = [];
for (const app of chosen.length ? chosen : LABELLED) results.push(await tour(browser, app, options));
await browser.close();
const toured = results.filter((result) => result !== undefined);
const mean = (column: 0 | 1): string =>
  `${((100 * toured.reduce((sum, result) => sum + result[column], 0)) / toured.length).toFixed(1)}%`;
printTable([
  ['app', 'screens shown', 'requests predicted'],
  ...toured.map(([, , row]) => row),
  ['mean', mean(0), mean(1)],
]);
