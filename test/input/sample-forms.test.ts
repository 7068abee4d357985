import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/engine/analyse.ts';
import { specSchema } from '../../src/engine/spec/schema.ts';
import type { Finding, Spec } from '../../src/engine/spec/types.ts';
import { POINTS } from '../../src/engine/spec/vocabulary.ts';
import { vite } from '../support/bundlers.ts';
import { launchChromium } from '../../scripts/launch-chromium.ts';
import { SAMPLE_LOGIN, SAMPLE_TOKEN, startSampleServer } from '../support/sample-server.ts';
import { tourSample } from '../support/sample-tour.ts';
import { buildSample } from '../support/sample.ts';
import { packed, read, renamed, tar, zip, type Contents } from './fixtures.ts';

const specFrom = async (contents: Contents) => specSchema.parse(await analyse(await read(contents)));
const findingsOf = (spec: Spec) => POINTS.flatMap((point): Finding[] => spec.points[point].findings);
const idsOf = (spec: Spec) => findingsOf(spec).map(({ id }) => id);
/** All that the findings say, apart from where. */
const said = (spec: Spec) =>
  JSON.parse(JSON.stringify(spec.points, (key, value) => (key.endsWith('evidence') ? undefined : value)));

const build = await buildSample(vite);
const folder = await specFrom(build);

/** As Chrome saves it: one flat folder, with `.download` after each script. */
function savedPage(isSaved: (path: string) => boolean): Contents {
  const savedAs = (path: string) => `Toolshed_files/${posix.basename(path)}${path.endsWith('.js') ? '.download' : ''}`;
  const page = build['index.html']!.replace(/(?<=(?:src|href)=")[^"]+\.js/g, (path) => `./${savedAs(path)}`);
  const files = Object.entries(build).filter(([path]) => path !== 'index.html' && isSaved(path));
  return { 'Toolshed.html': page, ...renamed(Object.fromEntries(files), savedAs) };
}

async function recordTour(name: string): Promise<Uint8Array> {
  const directory = mkdtempSync(join(tmpdir(), 'asbuilt-recording-'));
  const server = await startSampleServer(build);
  const browser = await launchChromium();
  try {
    const context = await browser.newContext({ recordHar: { path: join(directory, name) } });
    await tourSample(await context.newPage(), server.url);
    await context.close();
    return readFileSync(join(directory, name));
  } finally {
    await browser.close();
    await server.close();
    rmSync(directory, { recursive: true });
  }
}

test('the folder has findings to compare', () => {
  expect(folder.points.calls.findings.length).toBeGreaterThan(15);
  expect(folder.points.routes.findings.length).toBeGreaterThan(8);
});

test.each([
  ['a zip', async () => ({ 'toolshed.zip': await zip(renamed(build, (path) => `dist/${path}`)) })],
  ['a tgz', async () => ({ 'toolshed.tgz': gzipSync(await tar(build)) })],
  ['gzip only', async () => packed(build, '.gz', gzipSync)],
  ['Brotli only', async () => packed(build, '.br', (content) => brotliCompressSync(content, { params: { 1: 5 } }))],
  ['a saved page with every chunk', async () => savedPage(() => true)],
  ['UTF-16', async () => packed(build, '', (content) => Buffer.from(`\uFEFF${String(content)}`, 'utf16le'))],
  [
    'CRLF',
    async () => packed(build, '', (content) => Buffer.from(`\uFEFF${String(content).replaceAll('\n', '\r\n')}`)),
  ],
])('the sample as %s gives the same findings', async (_, make) => {
  const spec = await specFrom(await make());
  expect(said(spec)).toEqual(said(folder));
  expect(spec.gaps.map(({ cause }) => cause)).toEqual(folder.gaps.map(({ cause }) => cause));
});

test('a saved page lists the lazy chunks that were not saved', async () => {
  const isNamed = (path: string) => build['index.html']!.includes(posix.basename(path));
  const spec = await specFrom(savedPage(isNamed));
  const lazy = Object.keys(build).filter((path) => path.endsWith('.js') && !isNamed(path));
  const missing = JSON.stringify(spec.gaps.filter(({ cause }) => cause === 'missing-chunk'));
  expect(lazy.filter((path) => missing.includes(posix.basename(path))).length).toBeGreaterThan(0);
  expect(spec.points.routes.findings.length).toBeGreaterThan(0);
});

describe('recorded by Chromium', async () => {
  const recording = await recordTour('tour.har');
  const alone = await specFrom({ 'tour.har': recording });
  const beside = await specFrom({ ...build, 'tour.har': recording });

  test('it gives the findings of the folder, and beyond them only what traffic shows', () => {
    // A headless browser does not fetch the web manifest.
    const captured = findingsOf(folder).filter(({ evidence }) =>
      evidence.some(({ file }) => !file.endsWith('.webmanifest')),
    );
    expect(idsOf(alone)).toEqual(expect.arrayContaining(captured.map(({ id }) => id)));
    expect(idsOf(beside)).toEqual(expect.arrayContaining(idsOf(folder)));
    const added = [...findingsOf(alone), ...findingsOf(beside)].filter(({ id }) => !idsOf(folder).includes(id));
    expect(added.filter(({ certainty }) => certainty !== 'observed')).toEqual([]);
    expect(alone.gaps.filter(({ cause }) => cause.startsWith('missing'))).toEqual([]);
  });

  test('every request is matched to its call in the code', () => {
    const calls = beside.points.calls.findings;
    expect(calls.filter(({ seenIn }) => seenIn === 'traffic')).toEqual([]);
    expect(calls.filter(({ seenIn }) => seenIn === 'both').length).toBeGreaterThan(15);
    expect(calls.find(({ path }) => path?.endsWith('/photo'))?.seenIn).toBe('code');
    expect(calls.find(({ id }) => id === 'calls:POST /api/v1/rentals')).toMatchObject({
      certainty: 'observed',
      statuses: expect.arrayContaining([201, 409]),
      reply: expect.arrayContaining([{ name: 'startDate', type: 'date' }]),
    });
  });

  test('no value that the user typed or the server sent is in the output', () => {
    const values = [
      SAMPLE_TOKEN,
      SAMPLE_LOGIN.email,
      SAMPLE_LOGIN.password,
      'not-the-password',
      'Example Roofing',
      '01632',
      'R-1001',
      '127.0.0.1',
    ];
    const text = Buffer.from(recording).toString();
    const output = JSON.stringify([alone, beside]);
    expect(values.filter((value) => text.includes(value))).toEqual(values);
    expect(values.filter((value) => output.includes(value))).toEqual([]);
  });

  test('a zip with the bodies beside the recording reads the same', async () => {
    expect(idsOf(await specFrom({ 'tour.zip': await recordTour('tour.zip') }))).toEqual(idsOf(alone));
  });
});
