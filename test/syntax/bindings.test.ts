import { analyze } from 'eslint-scope';
import { parse } from 'meriyah';
import { describe, expect, test } from 'vitest';
import { Kind } from '../../src/engine/syntax/kinds.ts';
import { parseInParallel } from '../../src/engine/syntax/parse/in-parallel.ts';
import { parseInTurn, parseScript } from '../../src/engine/syntax/parse/parse-script.ts';
import { readSyntax } from '../../src/engine/syntax/read-syntax.ts';
import { bundlers } from '../support/bundlers.ts';

const scriptOf = (text: string) => ({ file: { path: 'a.js', text }, address: 'a.js', start: 0, end: text.length });

describe.each(bundlers)('names in code built by $name', (bundler) => {
  test('are bound as eslint-scope binds them', async () => {
    const files = await bundler.build('export { default } from "axios"; export * from "@tanstack/react-query";');
    const [text = ''] = Object.values(files).sort((a, b) => b.length - a.length);
    const { tree, bindings } = await readSyntax([scriptOf(text)], parseInTurn, () => {});
    const bindingAt = new Map<number, number>();
    for (let node = 1; node < tree.count; node++) {
      if (tree.kind(node) === Kind.Name) bindingAt.set(tree.span(node).start, bindings.of(node));
    }
    const program = parse(text, { sourceType: 'module', ranges: true, next: true });
    const { scopes } = analyze(program as never, { ecmaVersion: 2024, sourceType: 'module' });
    const ours = new Map<unknown, number | undefined>();
    const theirs = new Map<number | undefined, unknown>();
    const references = scopes
      .flatMap((scope) => scope.references)
      .filter(({ resolved }) => resolved?.name !== 'arguments');
    const differing = references.filter(({ identifier, resolved }) => {
      const binding = bindingAt.get(identifier.range![0]);
      // A class has two variables there, one of them inside itself. The node that declares them is the same.
      const variable = resolved?.identifiers[0];
      if (!ours.has(variable)) ours.set(variable, binding);
      if (!theirs.has(binding)) theirs.set(binding, variable);
      return ours.get(variable) !== binding || theirs.get(binding) !== variable;
    });
    expect(references.length).toBeGreaterThan(3000);
    expect(differing.map(({ identifier }) => identifier.range)).toEqual([]);
  });
});

test('threads give the same trees in the same order, also when one fails', async () => {
  const sources = Array.from({ length: 40 }, (_, index) => `var a${index} = "x";`.repeat(1 + ((index * 7919) % 3000)));
  let asked = 0;
  const thread = {
    parse: (source: string) => (++asked % 3 ? parseScript(source) : Promise.reject(new Error('gone'))),
    stop: () => {},
  };
  const collect = async (parser: typeof parseInTurn) => {
    const firstNames = [];
    for await (const flat of parser(sources)) firstNames.push([flat.kinds.length, flat.strings]);
    return firstNames;
  };
  expect(await collect(parseInParallel(() => [thread, thread]))).toEqual(await collect(parseInTurn));
  expect(asked).toBeGreaterThan(3);
});
