import { describe, expect, test } from 'vitest';
import { toJson } from '../../src/export/json.ts';
import { toMarkdown } from '../../src/export/markdown/markdown.ts';
import { toOpenApi } from '../../src/export/openapi/openapi.ts';
import { openInput } from '../../src/open/open-input.ts';
import { renderReport } from '../../src/report/render-report.ts';
import { EMPTY_REVIEW, printReview } from '../../src/review/review.ts';
import { specOf } from '../support/analyse.ts';
import { APP, addresses, entry, filesOf, har, read, refusal, renamed, seen, tar, type Contents } from './fixtures.ts';

const spec = await specOf(APP);
const review = { ...EMPTY_REVIEW, purpose: 'Sells coffee.' };
const SAVED = { 'spec.json': toJson(spec) };
const REVIEW = { 'review.json': printReview(review) };
const REPORT = { 'report.html': await renderReport('<html><script>fetch("/viewer")</script><body></body>', { spec }) };
const RECORDING = har(entry('GET /api/orders', { reply: [{ total: 3 }] }), entry('GET /api/stock'));

/** A tar as Unix V7 wrote it: without the signature. */
async function oldTar(contents: Contents) {
  const archive = Buffer.from(await tar(contents));
  for (let at = archive.indexOf('ustar'); at >= 0; at = archive.indexOf('ustar', at)) {
    const header = archive
      .subarray(at - 257, at + 255)
      .fill(0, 257)
      .fill(0x20, 148, 156);
    header.write(
      `${header
        .reduce((sum, byte) => sum + byte, 0)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
  }
  return archive;
}

describe.each([true, false])('with picked files marked: %s', (isMarked) => {
  const open = (picked: Contents, folder: Contents = {}) =>
    openInput([...filesOf(picked).map((file) => ({ ...file, given: isMarked })), ...filesOf(folder)]);
  const app = async (picked: Contents, folder?: Contents) => {
    const opened = await open(picked, folder);
    if (opened.kind !== 'app') throw new Error('It was not read as an app.');
    return opened.input;
  };

  test('a recording named .json beside a project of many files', async () => {
    const notes = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`docs/${n}.md`, '']));
    const project = { 'package.json': '{}', 'src/a.ts': '', ...notes, ...renamed(APP, (path) => `dist/${path}`) };
    expect((await app({ 'session.json': RECORDING }, project)).traffic?.exchanges).toHaveLength(2);
  });

  test('a V7 tar', async () => {
    expect(addresses(await app({ 'app.tar': await oldTar(APP) }))).toEqual(['assets/main.js', 'assets/orders.js']);
  });

  test.each([SAVED, REPORT])('a saved specification or report, alone and with its review %#', async (saved) => {
    expect(await open(saved)).toMatchObject({ kind: 'saved', spec, review: undefined });
    expect(await open({ ...saved, ...REVIEW })).toMatchObject({ kind: 'saved', spec, review });
  });

  test('a specification takes one recording after another', async () => {
    const add = async (text: string, recording: string) => {
      const opened = await open({ 'spec.json': text, 'a.har': recording });
      if (opened.kind !== 'saved') throw new Error('It was not opened as a specification.');
      return opened.spec;
    };
    const twice = await add(toJson(await add(toJson(spec), RECORDING)), har(entry('GET /api/menu')));
    expect(twice.points.calls.findings).toMatchObject([
      { path: '/api/menu', seenIn: 'both' },
      { path: '/api/orders', seenIn: 'both', replySchema: { type: 'array' } },
      { path: '/api/stock', seenIn: 'traffic' },
    ]);
    expect(twice.gaps).toEqual(spec.gaps);
  });

  test.each([
    [REVIEW, /is a review\. Give it together/],
    [{ ...SAVED, ...REPORT }, /give it alone/],
    [{ 'api.json': toOpenApi(spec) }, /cannot be read back/],
    [{ 'spec.md': toMarkdown(spec) }, /cannot be read back/],
    [{ 'report.html': REPORT['report.html'].replace(/"spec">.{8}/, '"spec">AAAAAAAA') }, /damaged report/],
  ])('what cannot be opened is refused %#', async (picked, message) => {
    expect(await refusal(open(picked))).toMatch(message);
  });

  test("outputs in the app's folder are left out", async () => {
    const input = await app({}, { ...APP, ...SAVED, ...REVIEW, ...REPORT });
    expect(seen(input)).toEqual(seen(await read(APP)));
    expect(input.notes).toEqual(['Files that asbuilt wrote were left out: report.html, review.json, spec.json.']);
  });
});

test('beside an app, a picked review is handed on and a picked specification is refused', async () => {
  const beside = (picked: Contents) =>
    openInput([...filesOf(APP), ...filesOf(picked).map((file) => ({ ...file, given: true }))]);
  expect(await beside(REVIEW)).toMatchObject({ kind: 'app', review });
  expect(await refusal(beside(SAVED))).toMatch(/saved specification, so give it alone/);
});
