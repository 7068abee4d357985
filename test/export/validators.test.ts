import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkExports, checkJson, checkMarkdown, checkOpenApi, checkTypeScript } from '../../scripts/export-checks.ts';
import { SCHEMA_FILE, specJsonSchema } from '../../scripts/json-schema.ts';
import { toJson, toMarkdown, toOpenApi, toTypes } from '../../src/index.ts';
import { AWKWARD, shop, specOfTexts, specWith } from './specs.ts';

const NO_COMPLAINTS = { json: [], openapi: [], 'openapi-typescript': [], types: [], markdown: [] };

test('the published schema is current (npm run schema writes it)', () => {
  expect(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'))).toEqual(specJsonSchema());
});

test.each([
  ['a small app', shop()],
  ['no findings', specWith({ name: null })],
  ['awkward names and strings', specOfTexts(AWKWARD)],
])('every export of %s passes its validators', async (_, spec) => {
  expect(await checkExports(spec)).toEqual(NO_COMPLAINTS);
});

test('exports of generated texts pass, and hold nothing that a terminal obeys', async () => {
  const unit = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary-ascii', maxLength: 3 }));
  const texts = fc.uniqueArray(fc.string({ unit, maxLength: 3 }), { minLength: 1, maxLength: 4 });
  const specs = fc.sample(texts, { seed: 6, numRuns: 40 }).map(specOfTexts);
  expect(checkTypeScript(...specs.map(toTypes))).toEqual([]);
  for (const spec of specs) {
    expect(await checkMarkdown(toMarkdown(spec))).toEqual([]);
    expect(await checkOpenApi(toOpenApi(spec))).toEqual([]);
    const all = [toJson, toMarkdown, toOpenApi, toTypes].map((write) => write(spec)).join('');
    expect(all.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
  }
});

describe('the validators do complain', () => {
  test('of JSON', () => expect(checkJson('{"format":1}')).not.toEqual([]));
  test('of TypeScript', () => expect(checkTypeScript('export const a: string = 1;')).not.toEqual([]));
  test('of OpenAPI', async () => {
    const openApi = toOpenApi(shop());
    expect(await checkOpenApi(openApi.replace('"name": "orderId"', '"name": "other"'))).not.toEqual([]);
    expect(await checkOpenApi(openApi.replace('"type": "number"', '"type": "numbr"'))).not.toEqual([]);
  });
  test.each(['<b>x</b>', '[a](#nowhere)', '```mermaid\nflowchart LR\n a["x " y"]\n```'])('of %j', async (markdown) => {
    expect(await checkMarkdown(markdown)).toHaveLength(1);
  });
});
