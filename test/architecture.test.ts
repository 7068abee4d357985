import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { readFolder } from '../scripts/folders.ts';
import { ROOT } from '../scripts/paths.ts';

/** A stage may import from those before it. Files directly in src/engine put the stages together, so they come last. */
const STAGES = [
  'spec',
  'input',
  'syntax',
  'templates',
  'link',
  'values',
  'ledger',
  'models',
  'lexicon',
  'origin',
  'evaluate',
  'flow',
  'concepts',
  'frameworks',
  'points',
  'traffic',
];

// Only at a line's start, or `import(` outside a comment: comments show minified imports.
const STATIC_IMPORT = /^(?:(?:import|export)\b[^;'"`=()]*\bfrom|import) '([^']+)'/gm;
const DYNAMIC_IMPORT = /^(?!\s*(?:\/\/|\/?\*)).*\bimport\('([^']+)'\)/gm;

function importsOf(file, text) {
  return [...text.matchAll(STATIC_IMPORT), ...text.matchAll(DYNAMIC_IMPORT)].map(([, specifier]) => ({
    from: file,
    to: specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : specifier,
  }));
}

const sources = Object.entries(readFolder(join(ROOT, 'src'))).filter(([path]) => /\.tsx?$/.test(path));
const imports = sources.flatMap(([path, text]) => importsOf(`src/${path}`, text));

const inEngine = (path) => path.startsWith('src/engine/');
const stageOf = (path) => /^src\/engine\/([^/]+)\//.exec(path)?.[1];
const rankOf = (path) => (stageOf(path) ? STAGES.indexOf(stageOf(path)) : STAGES.length);
const importsWhere = (matches) => imports.filter(matches).map(({ from, to }) => `${from} imports ${to}`);

test('every form of import is seen', () => {
  const text = [
    "import type {\n  A,\n} from '../a.ts';",
    "export * from './b.ts';",
    "import 'c';",
    "const d = await import('node:fs');",
    "// import('./comment.ts')",
  ].join('\n');
  expect(importsOf('src/x/y.ts', text).map(({ to }) => to)).toEqual(['src/a.ts', 'src/x/b.ts', 'c', 'node:fs']);
});

test('every folder of the engine is a stage', () => {
  expect(sources.map(([path]) => `src/${path}`).filter((path) => rankOf(path) < 0)).toEqual([]);
});

test('a stage imports only from the stages before it', () => {
  expect(importsWhere(({ from, to }) => inEngine(from) && inEngine(to) && rankOf(to) > rankOf(from))).toEqual([]);
});

test('points know neither syntax nor libraries', () => {
  expect(
    importsWhere(
      ({ from, to }) => stageOf(from) === 'points' && ['syntax', 'models', 'frameworks'].includes(stageOf(to)),
    ),
  ).toEqual([]);
});

test('the engine imports nothing of Node or of a host', () => {
  const isHost = (path) => isBuiltin(path) || (path.startsWith('src/') && !inEngine(path));
  expect(importsWhere(({ from, to }) => inEngine(from) && isHost(to))).toEqual([]);
});

test('the views, exports, diff and review know only the specification', () => {
  const isReader = (path) => /^src\/(ui|export|diff|review)\//.test(path);
  expect(importsWhere(({ from, to }) => isReader(from) && inEngine(to) && stageOf(to) !== 'spec')).toEqual([]);
});
