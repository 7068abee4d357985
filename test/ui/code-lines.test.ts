import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeLines } from '../../src/code-view/code-lines.ts';
import { vite, webpack } from '../support/bundlers.ts';
import { buildSample } from '../support/sample.ts';

function linesOf(text, marked, more = {}, file = 'main.js') {
  const start = text.indexOf(marked);
  return codeLines(
    { text, start, end: start + marked.length, firstLine: 1, cutBefore: false, cutAfter: false, ...more },
    file,
    40,
  );
}
const textOf = (pieces) => pieces.map(({ text }) => text).join('');
const printed = (lines) => lines.map(({ depth, pieces }) => '  '.repeat(depth) + textOf(pieces));
const piecesOf = (lines) => lines.flatMap(({ pieces }) => pieces);
const squeezed = (text) => text.replace(/\s/g, '');

test('minified code is broken where it does not fit, and not inside strings', () => {
  const code =
    'function a(e){if(!e)return null;return t.post(`/a,{b}/${e}`,{method:"POST",n:e>1?-1:/[;{]/,body:[1,2]})}';
  expect(printed(linesOf(code, 't.post'))).toEqual([
    'function a(e) {',
    '  if (!e) return null;',
    '  return t.post(`/a,{b}/${e}`, {',
    '    method: "POST",',
    '    n: e > 1 ? -1 : /[;{]/,',
    '    body: [1, 2]',
    '  })',
    '}',
  ]);
});

test.each(['"', "'", '`'])('an excerpt that begins inside a %s string is not read inside out', (quote) => {
  const code = 'of a message",b:"two"}),get("/orders",{page:1})'.replaceAll('"', quote);
  const strings = piecesOf(linesOf(code, 'get', { cutBefore: true })).filter(({ colour }) => colour === 'string');
  expect(strings.map(({ text }) => text.slice(1, -1))).toEqual(['two', '/orders']);
});

test('a mark inside a string leaves the string whole, and a bare quotation is not laid out', () => {
  expect(printed(linesOf('x),get(`/find?a=1,b`)', '/find', { cutBefore: true })).at(-1)).toBe('get(`/find?a=1,b`)');
  expect(printed(linesOf('/find?a=1,b', '/find?a=1,b'))).toEqual(['/find?a=1,b']);
});

test('code that a person wrote keeps its lines and their numbers', () => {
  const lines = linesOf('/* a\r\n b */\r\n  load( 1 );', 'load', { firstLine: 7 });
  expect(lines.map(({ number, pieces }) => [number, textOf(pieces)])).toEqual([
    [7, '/* a'],
    [8, ' b */'],
    [9, '  load( 1 );'],
  ]);
});

test.each([vite, webpack])('any window of a $name build keeps its characters and its exact mark', async (bundler) => {
  const files = Object.entries(await buildSample(bundler)).filter(([, text]) => text.length > 0);
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(), fc.nat(400), fc.nat(200), ([file, whole], at, start, length) => {
      const text = whole.slice(at % whole.length).slice(0, 900);
      const end = start + length;
      const pieces = piecesOf(codeLines({ text, start, end, firstLine: 1, cutBefore: true, cutAfter: true }, file, 58));
      expect(squeezed(textOf(pieces))).toBe(squeezed(text));
      expect(squeezed(textOf(pieces.filter(({ marked }) => marked)))).toBe(squeezed(text.slice(start, end)));
    }),
    { seed: 7, numRuns: 300 },
  );
});
