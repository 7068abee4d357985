import { expect, test } from 'vitest';
import { contextOf } from '../../src/engine/input/context.ts';
import { codeLines } from '../../src/code-view/code-lines.ts';

/** What "Original" marks for some shipped code, when a map leads to this line and column of a source. */
function originalOf(code, text, line, column, source = 'src/app.tsx') {
  const input = { scripts: [{ file: { path: 'a.js', text: code } }], originalTextOf: () => text };
  const { original } = contextOf(input, {
    file: 'a.js',
    line: 1,
    column: 1,
    text: code,
    original: { source, line, column },
  });
  return original && [original.line, original.text.slice(original.start, original.end), original.firstLine];
}

const CATALOGUE = '{\n  "auth.empty": "Name is empty",\n  "auth.taken": "Name is taken"\n}';
const ROUTES = '<Routes>\n  <Route path="/login" element={<Login />} />\n</Routes>';

test.each([
  [
    'the place that the map gives',
    'r.get(`/a/${e}`)',
    'x;\nreturn axios.get(`/a/${id}`);',
    [2, 8],
    [2, 'axios.get(`/a/${id}`);'],
  ],
  [
    'a route, where the map gives the line before',
    'j(a,{path:"/login",element:j(b,{})})',
    ROUTES,
    [1, 1],
    [2, '<Route path="/login" element={<Login />} />'],
  ],
  [
    'a message, where the map gives a column of the compiled catalogue',
    '"auth.taken":["Name is taken"]',
    CATALOGUE,
    [1, 9],
    [3, '"auth.taken": "Name is taken"'],
  ],
  [
    'a message, where that column is past the end',
    '\\"auth.taken\\":[\\"Name is taken\\"]',
    CATALOGUE,
    [1, 900],
    [3, '"auth.taken": "Name is taken"'],
  ],
  [
    'a number that is spelt otherwise',
    't||2e3',
    'return pollInterval || 2_000;',
    [1, 8],
    [1, 'pollInterval || 2_000;'],
  ],
  [
    'all the lines from the call to its address',
    'r.post("/orders")',
    'api.post(\n  "/orders",\n);',
    [1, 1],
    [1, 'api.post(\n  "/orders",'],
  ],
])('the original marks %s', (_, code, text, [line, column], expected) => {
  expect(originalOf(code, text, line, column)).toEqual([...expected, 1]);
});

test.each([
  ['the source lacks the text', '"Not allowed"', CATALOGUE, 'en.json'],
  [
    'the text is far away, and in two places',
    '"Not allowed"',
    `${'x;\n'.repeat(300)}a("Not allowed");b("Not allowed")`,
    'a.js',
  ],
  ['the code has nothing to know it by', 'e(t)', 'other(thing)', 'a.js'],
  [
    'it is a compiled template',
    't._v("Connect")',
    'var render = function () { _vm._v("Connect") }',
    'webpack:///src/Modal.vue?ed80',
  ],
  ['the source has no name', 'get("/orders")', 'get("/orders")', 'webpack:///?a1b2'],
])('there is no original when %s', (_, code, text, source) => {
  expect(originalOf(code, text, 1, 1, source)).toBeUndefined();
});

test('closing tags of JSX are not read as the start of a string', () => {
  const text = 'const a = (\n<p><b>x</b><i n={1} /></p>\n);\nget("/a"); s.replace(/>/g, "b")';
  const lines = codeLines({ text, start: 0, end: 5, firstLine: 1, cutBefore: false, cutAfter: false }, 'a.jsx', 58);
  expect(lines.map(({ pieces }) => pieces.map((piece) => piece.text).join('')).join('\n')).toBe(text);
  const strings = lines.flatMap(({ pieces }) => pieces).filter(({ colour }) => colour === 'string');
  expect(strings.map((piece) => piece.text)).toEqual(['"/a"', '/>/g', '"b"']);
});
