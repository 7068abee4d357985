import { describe, expect, test } from 'vitest';
import { isDependencyPath, sourcesOf } from '../../src/engine/origin/mapped-sources.ts';
import { classify } from '../../src/engine/origin/origins.ts';
import { bundlers } from '../support/bundlers.ts';
import { buildLibrariesOnly, buildSample, sampleSources } from '../support/sample.ts';
import { programOf } from './program.ts';

const TIMEOUT = 240_000;

// None of these libraries has a marker.
const AMONG_UNKNOWN_LIBRARIES = {
  'main.js': `
    import { marked } from 'marked';
    import { Status, LIMITS } from './model.js';
    import { graphlib, layout } from '@dagrejs/dagre';
    import { checkName } from './rules.js';
    import pluralize from 'pluralize';
    export async function save(order) {
      checkName(order.name);
      if (order.status === Status.Paid || order.lines.length > LIMITS.mostLines) return LIMITS;
      await fetch('/api/orders', { method: 'POST', body: marked.parse(order.note) });
      return [Status, pluralize(order.name), layout(new graphlib.Graph())];
    }`,
  'model.js': `
    export const Status = { Draft: 'order-draft', Paid: 'order-paid' };
    export const LIMITS = { mostLines: 40, mostBytes: 5 * 1024 * 1024 };`,
  'rules.js': `
    export function checkName(name) {
      for (let at = 0; at < name.length; at++) {
        if (name.charCodeAt(at) < 32) throw new Error('A name cannot hold control characters');
      }
    }`,
};

function originsOfText({ tree }, origins, part) {
  const nodes = tree.texts.filter((text) => text.includes(part)).flatMap((text) => tree.named(text));
  return [...new Set(nodes.map((node) => (origins.isLibrary(node) ? 'library' : 'kept')))];
}

/** The strings of the app's own sources that are called library, and the share of dependencies' code that is not. */
function errorsAgainstMaps(program, origins) {
  const { tree } = program;
  const { units } = origins;
  const own = Object.entries(sampleSources());
  const lost = new Set();
  const dependencies = { all: 0, kept: 0 };
  for (const [unit, source] of tree.programs.flatMap((root) => [...sourcesOf(program, units, root)])) {
    const isLibrary = origins.isLibrary(units.root(unit));
    const text = isDependencyPath(source) ? undefined : own.find(([path]) => source.endsWith(path))?.[1];
    if (text === undefined) {
      dependencies.all += units.size(unit);
      if (!isLibrary) dependencies.kept += units.size(unit);
    } else if (isLibrary && !program.modules.around(units.root(unit)).copy) {
      // Babel's helpers are mapped to the file that needs them, so only what the file itself says counts.
      for (let node = units.root(unit); node < units.after(unit); node++) {
        if (tree.text(node).length > 8 && text.includes(`'${tree.text(node)}'`)) lost.add(tree.text(node));
      }
    }
  }
  return { lost: [...lost], kept: dependencies.kept / dependencies.all };
}

describe.each(bundlers)('origins in a build by $name', (bundler) => {
  test(
    'the sample is told from its libraries with and without its source maps',
    async () => {
      const program = await programOf(await buildSample(bundler, 1, { sourceMaps: true }));
      const origins = classify({ ...program, input: { ...program.input, hasSourceMap: () => false } });
      const blind = errorsAgainstMaps(program, origins);
      expect(blind.lost).toEqual([]);
      expect(blind.kept).toBeLessThan(0.03);
      expect(errorsAgainstMaps(program, classify(program)).lost).toEqual([]);
      expect(origins.librariesOnly).toBe(false);
      expect(origins.libraries.map(({ name }) => name)).toEqual([
        'React',
        'React Router',
        'axios',
        'TanStack Query',
        'zod',
        'React Hook Form',
      ]);
    },
    TIMEOUT,
  );

  test(
    'libraries alone hold no app code',
    async () => {
      const origins = classify(await programOf(await buildLibrariesOnly(bundler)));
      const { units } = origins;
      const roots = Array.from({ length: units.count }, (_, unit) => units.root(unit));
      expect(roots.filter((root) => origins.of(root) === 'app')).toEqual([]);
      expect(origins.librariesOnly).toBe(true);
    },
    TIMEOUT,
  );

  test(
    "unknown libraries are found, and the app's constants and rules between them are kept",
    async () => {
      const program = await programOf(await bundler.build(AMONG_UNKNOWN_LIBRARIES));
      const origins = classify(program);
      for (const text of ['order-draft', 'mostBytes', 'control characters', '/api/orders']) {
        expect(originsOfText(program, origins, text), text).toEqual(['kept']);
      }
      for (const text of ['Infinite loop on byte', 'Not possible to find intersection', 'addIrregularRule']) {
        expect(originsOfText(program, origins, text), text).toEqual(['library']);
      }
      expect(origins.libraries).toEqual([]);
    },
    TIMEOUT,
  );

  test(
    "a small program is not lost in the bundler's runtime",
    async () => {
      const sources = {
        'main.js': `export const open = () => import('./page.js').then((page) => page.show('opened'));`,
        'page.js': `export const show = (why) => fetch('/api/orders', { body: why });`,
      };
      const program = await programOf(await bundler.build(sources));
      const origins = classify(program);
      for (const text of ['opened', '/api/orders']) expect(originsOfText(program, origins, text)).toEqual(['kept']);
    },
    TIMEOUT,
  );

  test(
    'a small program that looks like a library is not called one',
    async () => {
      const program = await programOf(await bundler.build(AMONG_UNKNOWN_LIBRARIES['rules.js']));
      const origins = classify(program);
      expect(originsOfText(program, origins, 'control characters')).toEqual(['kept']);
      expect(origins.librariesOnly).toBe(false);
    },
    TIMEOUT,
  );
});

test('a module that two chunks carry is app code once', async () => {
  const chunk = (id) => `(self.chunks=self.chunks||[]).push([[${id}],{7(e,t,n){t.load=()=>fetch("/api/orders")}}])`;
  const program = await programOf({ 'a.js': chunk(1), 'b.js': chunk(2) });
  const origins = classify(program);
  const uses = program.tree.named('/api/orders');
  expect(uses.map((node) => origins.of(node))).toEqual(['app', 'library']);
  const isInRange = (node) => origins.appRanges.some(([first, after]) => node >= first && node < after);
  expect(uses.map(isInRange)).toEqual([true, false]);
});

test('calling a library by its public names does not make code that library', async () => {
  const program = await programOf({
    'a.js': 'fetch("/api/orders").catch(e=>e.isAxiosError&&e.code==="ERR_BAD_RESPONSE")',
  });
  expect(classify(program).libraries).toEqual([]);
});

test("a kit's prefixed components are library code, and a screen that uses them is not", async () => {
  const program = await programOf({
    'a.js': `(self.chunks=self.chunks||[]).push([[1],{
      1(e,t,n){t.a={name:"v-pager",props:{label:{default:"$vuetify.dataFooter.nextPage"}},render(h){return h("div",this.label)}}},
      2(e,t,n){t.a={name:"v-invoices",props:["id"],components:{Pager:n(1).a},created(){fetch("/api/invoices")}}}}])`,
  });
  const origins = classify(program);
  expect(originsOfText(program, origins, 'v-pager')).toEqual(['library']);
  expect(originsOfText(program, origins, 'v-invoices')).toEqual(['kept']);
});
