import { describe, expect, test } from 'vitest';
import { Draft } from '../../src/engine/syntax/parse/draft.ts';
import { parseThoroughly } from '../../src/engine/syntax/parse/estree/parse.ts';
import { flatten } from '../../src/engine/syntax/parse/flatten.ts';
import { parseScript } from '../../src/engine/syntax/parse/parse-script.ts';
import { readProgram } from '../../src/engine/syntax/parse/quick/program.ts';
import { Unexpected } from '../../src/engine/syntax/parse/quick/scanner.ts';
import { bundlers } from '../support/bundlers.ts';

function quickly(source) {
  const draft = new Draft();
  return flatten(draft, readProgram(source, draft));
}

/** Columns as text, since a failed comparison of long typed arrays takes minutes to print. */
const comparable = (flat) =>
  Object.entries(flat).map(
    ([key, value]) => `${key} ${JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [...part] : part))}`,
  );

async function expectSameAsMeriyah(source) {
  expect(comparable(quickly(source))).toEqual(comparable(await parseThoroughly(source, new Draft())));
}

const TRICKY = {
  'regex or division': 'a = b / c / d; e = /[/]\\//g.test(f); if (g) /h/.exec(i); j++ / 2; k = l /= /=/; ({}) / 1',
  'statements without semicolons': 'a\n++b\nc\n(d)\nfunction e() { return\nf }\ndo g(); while (h) i()\nlet j\n[k] = l',
  'comments and rare spaces': '#!/bin/node\na /* \n */ ++b // c\n\u00a0d\u2028e\ufeff',
  numbers: 'x = [0, .5, 5., 1e3, 1E-3, 0xFF, 0b11, 0o17, 1_000, 12n, 2147483648, 1234567890123, -0, 1..a, b?.5:1]',
  escapes: String.raw`x = ['\x41\u0042\u{1F600}\n\0\'\q', "é😀", 'a` + "\\\r\nb']; caf\\u00e9 = café; 日本 = a.é",
  templates: 'a`b${c}\\unicode`; `${`${d}`}$ \\` \r\n`; `${{ e }}`; ``; f``',
  arrows:
    'a => b, async c => d, async (e, ...f) => { await g }, async(h), () => i ? j => k : l, ({ m = 1 }, [n,, o],) => p',
  'a statement after an arrow': 'a = () => {}\n(b)\nc = () => {}\n[d] = e',
  'words used as names': 'var get, set, of, as, from, async; x = { get, set: 1, async() {}, static: 2, if: 3 }; x.new',
  accessors: 'x = { get a() {}, set "b"(c) {}, async *[d]() { yield* e; yield }, 1.50: f, [2]: g, ["h"]: i, ...j }',
  classes:
    'class A extends b.c(d) { static; static e = 1; static { var f } get\ng() {} async\nh() {} #i; static async *#j() { super.k(#i in this, new.target) } }; l = class M { n = M }',
  'new and optional chains':
    'new a; new a.b(c).d; new new e()(); new (f())(); g?.h?.[i]?.(j); (0, k.l)(); Object(m.n)()',
  precedence: 'a = b ?? c; d = e || f && g | h ^ i & j == k < l << m + n * o ** p ** q; r = (s + t) + u + (v + w) - -1',
  loops:
    'for (var a = ("b" in c), d; ; ); for (e in f) continue; for (const [g] of h) break; for ({ i } of j); k: while (l) break k; for await (m of n);',
  scopes: 'var a; { let a; function b() { a; var c } } try {} catch (a) { a } switch (a) { case 1: let a; default: a }',
  'sloppy code': 'with (a) var b; let = 1; function c() { yield(await) } if (d) function e() {} return',
  modules:
    'import a, { b as c, "d e" as f, default as g } from "h"; import * as i from "j" with { type: "json" }; import "k"; export * from "l"; export * as m from "n"; export { o as p } from "q"; export { a as default }; export const r = import("s", {}), { t } = import.meta; export async function u() {}',
  'a default function': 'export default function () {}',
  'a default class': 'export default class A {}',
};

describe('the quick parser gives the tree that meriyah gives', () => {
  test.each(Object.entries(TRICKY))('%s', (_, source) => expectSameAsMeriyah(source));

  test.each(bundlers)('libraries built by $name', async (bundler) => {
    const files = await bundler.build('export { default } from "ky";');
    const [source = ''] = Object.values(files).sort((a, b) => b.length - a.length);
    expect(source.length).toBeGreaterThan(10_000);
    await expectSameAsMeriyah(source);
  });
});

test.each(['@a class B { c = "d" }', 'a = 010, "d"', '{ using a = "d" }'])(
  'meriyah reads the rare %s',
  async (source) => {
    expect(() => quickly(source)).toThrow(Unexpected);
    const flat = await parseScript(source);
    expect(flat.problem).toBeUndefined();
    expect(flat.strings).toContain('d');
  },
);

test('a script cut short at any place has a problem', async () => {
  const source = `(function () { ${TRICKY.classes}; ${TRICKY.templates}; ${TRICKY.arrows} /* end */ })()`;
  for (let length = 1; length < source.length - 2; length++) {
    expect((await parseScript(source.slice(0, length))).problem, `at ${length}`).toBeDefined();
  }
});

test('texts that share a hash stay apart', () => {
  const pair = ['b\u0100', `a${String.fromCharCode(0x100 + 131)}`];
  const texts = Array.from({ length: 1024 }, (_, bits) =>
    Array.from({ length: 10 }, (__, at) => pair[(bits >> at) & 1]).join(''),
  );
  expect(quickly(JSON.stringify([...texts, ...texts])).strings).toEqual(['', ...texts]);
});
