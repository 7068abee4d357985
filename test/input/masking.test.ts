import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contextOf } from '../../src/engine/input/context.ts';
import { maskSpec } from '../../src/engine/input/mask-spec.ts';
import { maskText } from '../../src/engine/input/mask.ts';
import { createQuote } from '../../src/engine/input/quote.ts';
import { specSchema } from '../../src/engine/spec/schema.ts';
import { call, specWith } from '../traffic/fixtures.ts';
import { read } from './fixtures.ts';

const RANDOM = 'q7Zx2Lm9Vb4Rt8Kw1Nc6Hy3Jd5Fs0GpX';
const HEX = '9f2c41d07be6483a95c1e07d3b6a52f8';
const quote = createQuote({ originalOf: () => undefined });

// Keys are put together here so that secret scanners do not take this file for a leak.
test.each([
  ['id="AKIA', 'QWERTY1234ASDFGH', '"'],
  ['key:"', `AIzaSy${RANDOM}_`, '"'],
  ['Stripe("pk_live_', 'abcdefghij1234', '")'],
  ['t="', `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.${RANDOM}`, '"'],
  ['dsn:"https://', HEX, '@errors.example/4"'],
  ['"postgres://', 'shop:letmein', '@db.example"'],
  ['{Authorization:"Bearer ', 'abc123def456', '"}'],
  ['{Authorization:"Basic ', 'YWRtaW46YWRtaW4=', '"}'],
  ['{password:"', 'hunter2', '"}'],
  ['if(e.password==="', 'Summer2030!', '")'],
  ['x.setRequestHeader("X-Api-Key","', 'k-20301', '")'],
  ['{"clientSecret": "', '3f2b8c1e-9d4a-4f6b-8a2c-1e5d7f9b3c6a', '"}'],
  ['fetch("/maps?zoom=3&api_key=', 'ab12cd34', '&x=1")'],
  ['fetch("/hooks/', RANDOM, '/run")'],
  ['const e="', HEX, '"'],
  ['const e="', 'wJ4lrXUt/nF3MI+K7MDENG/bPxRfiCY9zq2Lm8Vb', '"'],
])('masks %s…', (before, secret, after) => {
  expect(maskText(before + secret + after)).toBe(before + '•'.repeat(secret.length) + after);
});

test.each([
  'import("./assets/OrderDetails-Bx3k_9aZ.js")',
  `importScripts("precache-manifest.${HEX}.js")`,
  `{482:"${HEX}"}`,
  't("settings.security.twoFactor.errors.invalidCode2")',
  '{password:"Password",token:"login.label_2fa_code",secret:"Contraseña"}',
  '["API Token:"}),(0,r.jsx)("b")',
  'fetch("/api/v2/organizations/current/oauth2/applications")',
  'useInfiniteOrdersV2ByCustomerIdQuery(ERR_HTTP2_INVALID_SETTING_VALUE,convertBase64ToUint8Array)',
  'className:"_tableRowSelected_1x9ab_12"',
  'id:"3f2b8c1e-9d4a-4f6b-8a2c-1e5d7f9b3c6a"',
  '`Bearer ${token}`+"Basic information"+"Token expired"',
])('leaves %s', (text) => {
  expect(maskText(text)).toBe(text);
});

describe('evidence', () => {
  test('shows no part of a key, wherever the span starts or ends', () => {
    const file = { path: 'a.js', text: `${'x();'.repeat(50)}a={token:"ab12cd34"},b="${RANDOM}";${'y();'.repeat(50)}` };
    const masked = maskText(file.text);
    expect(masked.match(/•+/g)?.map(({ length }) => length)).toEqual([8, RANDOM.length]);
    const offset = fc.integer({ min: 150, max: 300 });
    const property = fc.property(offset, offset, (a, b) => {
      const [start, end] = [Math.min(a, b), Math.max(a, b)];
      expect(quote({ file, start, end }).text).toBe(masked.slice(start, end));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('shows no line of a private key', () => {
    const body = `${RANDOM}${RANDOM}\\n`.repeat(20) + 'Zm9vYmFy';
    const file = { path: 'a.js', text: `k="-----BEGIN ${'PRIVATE'} KEY-----\\n${body}\\n-----END PRIVATE KEY-----"` };
    const end = file.text.indexOf('\\n-----END');
    expect(quote({ file, start: end - 150, end }).text).toMatch(/^[•\\n]+$/);
  });

  test('counts lines at \\n and never cuts a surrogate pair', () => {
    const file = { path: 'a.js', text: `one\r\ntwo\n "${'😀'.repeat(150)}"` };
    expect(quote({ file, start: 10, end: file.text.length })).toEqual({
      file: 'a.js',
      line: 3,
      column: 2,
      text: `"${'😀'.repeat(99)}`,
      length: 302,
    });
  });

  test('has a masked context with the mark in place', async () => {
    const text = `${'a();\n'.repeat(300)}k="${RANDOM}";fetch("/x");${'b();'.repeat(300)}`;
    const input = await read({ 'a.js': text });
    const start = text.indexOf('fetch');
    const context = contextOf(input, quote({ file: input.scripts[0]!.file, start, end: start + 11 }), 50)!;
    expect(context.text.slice(context.start, context.end)).toBe('fetch("/x")');
    expect(context.text).toMatch(/^a\(\);\na\(\);\nk="•{32}";fetch/);
    expect(context).toMatchObject({ firstLine: 299, cutBefore: true, cutAfter: true });
    expect(contextOf(input, { file: 'a.js' })).toBeUndefined();
  });
});

test('a specification is masked throughout, with ids distinct and links intact', () => {
  const calls = [call(`POST /hooks/${RANDOM}`), call(`POST /hooks/${HEX}`), call('GET /orders')];
  const error = {
    id: 'errors:x',
    certainty: 'derived',
    evidence: [],
    kind: 'message',
    message: `Key ${HEX} refused`,
  } as const;
  const spec = specWith({ calls, errors: [{ ...error, evidence: [], calls: calls.map(({ id }) => id) }] });
  spec.gaps.push({
    point: 'calls',
    cause: 'budget',
    reason: '',
    remedy: '',
    partial: `GET /${RANDOM}/{?}`,
    evidence: [],
  });
  const before = structuredClone(spec);
  const masked = specSchema.parse(maskSpec(spec));
  const ids = masked.points.calls.findings.map(({ id }) => id);
  expect(JSON.stringify(masked)).not.toMatch(new RegExp(`${RANDOM}|${HEX}`));
  expect(new Set(ids).size).toBe(3);
  expect(masked.points.errors.findings[0]?.calls).toEqual(ids);
  expect(masked.points.calls.findings[2]).toEqual(calls[2]);
  expect(spec).toEqual(before);
});
