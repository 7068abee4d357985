import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundlers, vite } from '../support/bundlers.ts';
import { launchChromium } from '../../scripts/launch-chromium.ts';
import { startSampleServer } from '../support/sample-server.ts';
import { tourSample } from '../support/sample-tour.ts';
import { buildLibrariesOnly, buildSample } from '../support/sample.ts';

describe('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  test.each(bundlers)('the sample works when built by $name', async (bundler) => {
    const server = await startSampleServer(await buildSample(bundler));
    onTestFinished(() => server.close());
    const page = await browser.newPage();
    const crashes = [];
    page.on('pageerror', (error) => crashes.push(error.stack));
    onTestFinished(() => expect(crashes).toEqual([]));

    await tourSample(page, server.url);

    expect(await page.title()).toBe('Reports · Toolshed');
  });
});

test('the second version trades the reports screen for depots', async () => {
  const text = Object.values(await buildSample(vite, 2)).join('\n');
  expect(text).toContain('Could not load the depots.');
  expect(text).not.toContain('/reports/revenue');
});

test('the libraries-only bundle keeps its libraries whole', async () => {
  const text = Object.values(await buildLibrariesOnly(vite)).join('\n');
  for (const mark of ['Minified React error', 'createHashRouter', 'isAxiosError', 'ZodError', 'useInfiniteQuery']) {
    expect(text).toContain(mark);
  }
});
