// Where the tables of each language are. A table's language is what its file, loader or key calls it, never what its
// text looks like: translations are full of English that nobody has translated yet.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Span, TextFile } from '../../input/types.ts';
import { LANGUAGES, TABLE_SETTERS } from '../../models/translations.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, propertyValue } from '../../syntax/shapes.ts';
import { codeEntries, isJsonParse } from './code-entries.ts';
import { type Entry, jsonEntries } from './json-entries.ts';

export interface Table {
  /** In lower case, such as `en-us`. Empty when nothing says. */
  readonly language: string;
  /** What names the language. */
  readonly span: Span;
  /** Equal for the tables of one app's several languages. */
  readonly group: Node | 'files' | 'chunks' | 'calls';
  /** Whether the app itself plainly calls it a language's table. Tables of operators have keys such as `lt` too. */
  readonly isOwn?: boolean;
  read(): Entry[];
}

export function languageOf(name: string): string | undefined {
  const match = /^([a-z]{2})(?:[-_]([A-Za-z]{2}|Han[st]|Latn|Cyrl|\d{3}))?$/.exec(name);
  if (!match) return undefined;
  const [, language = '', region] = match;
  if (!LANGUAGES.has(language) && !(language === 'id' && region === 'ID')) return undefined;
  return region ? `${language}-${region.toLowerCase()}` : language;
}

/** `i18n/en.json`, `messages.en.3fa9.json`, `messages_en.json`, and `locales/en/cart.json` with its namespace. */
function languageOfPath(path: string): { language: string; namespace: string[] } | undefined {
  const folders = path.split('/');
  const words = folders.pop()!.split('.');
  const own = words.map((word) => languageOf(word) ?? languageOf(word.replace(/^[a-z]{4,}[-_]/, ''))).find(Boolean);
  if (own) return { language: own, namespace: [] };
  const language = folders.slice(-2).map(languageOf).findLast(Boolean);
  return language ? { language, namespace: words[0] === 'index' ? [] : [words[0]!] } : undefined;
}

function fileTable(file: TextFile, language: string, namespace: readonly string[]): Table {
  const read = (): Entry[] => jsonEntries(file.text, namespace, (start, end) => ({ file, start, end }));
  return { language, span: { file, start: 0, end: 1 }, group: 'files', read };
}

function fileTables({ program }: Evaluator): Table[] {
  return program.input.data.flatMap((file) => {
    const place = languageOfPath(file.path);
    return place ? fileTable(file, place.language, place.namespace) : [];
  });
}

function codeTable(ev: Evaluator, language: string, label: Node, root: Node, namespace: string[] = []): Table {
  const group = ev.tree.kind(label) === Kind.Property ? ev.tree.parent(label) : 'calls';
  const isPlain = language.startsWith('en') || !languageOf(ev.tree.text(label));
  const isOwn = language !== '' && isPlain && (ev.tree.text(label).includes('/') || !ev.origins.isLibrary(label));
  return { language, span: ev.tree.span(label), group, isOwn, read: () => codeEntries(ev, root, namespace) };
}

/** webpack's contexts give a module's id: `{"./en.json":86}`, or `{"./en.json":[86,12]}` with its chunk. */
function contextEntries(ev: Evaluator, value: Node, namespace: string[]): Entry[] {
  const { tree } = ev;
  const id = tree.kind(value) === Kind.Array ? value + 1 : value;
  if (tree.kind(id) !== Kind.String && tree.kind(id) !== Kind.Number) return codeEntries(ev, value, namespace);
  const name = tree.kind(id) === Kind.String ? tree.text(id) : String(tree.number(id));
  const module = [...ev.program.modules.all()].find((one) => one.id === name && !one.copy);
  return module ? codeEntries(ev, module, namespace) : [];
}

/** `{"../i18n/en.json":()=>import(…)}` and `{en:…}` */
function keyedTables(ev: Evaluator): Table[] {
  const { tree } = ev;
  const tables: Table[] = [];
  for (const text of tree.texts) {
    const isPath =
      (text[0] === '.' || text[0] === '/') &&
      text.length < 120 &&
      /^\.{0,2}\/.*\.(?:json5?|ya?ml|[cm]?[jt]s|po)$/.test(text);
    const language = text.length < 8 ? languageOf(text) : undefined;
    const place = isPath ? languageOfPath(text.replace(/\.\w+$/, '')) : language && { language, namespace: [] };
    if (!place) continue;
    for (const property of tree.named(text, Kind.Property)) {
      const table = codeTable(ev, place.language, property, property + 1);
      tables.push(isPath ? { ...table, read: () => contextEntries(ev, property + 1, place.namespace) } : table);
    }
  }
  return tables;
}

/** `i18n.load("en",table)`, `addResourceBundle("en","cart",table)` and `{locale:"en",messages:table}` */
function givenTables(ev: Evaluator): Table[] {
  const { tree } = ev;
  const tables: Table[] = [];
  const add = (label: Node, root: Node, namespace?: string[]): void => {
    const language = tree.kind(label) === Kind.String ? languageOf(tree.text(label)) : undefined;
    if (language && root) tables.push(codeTable(ev, language, label, root, namespace));
  };
  for (const call of TABLE_SETTERS.flatMap((name) => methodCalls(tree, name))) {
    const [label = 0, second = 0, third = 0] = tree.children(call, 1);
    if (tree.kind(second) === Kind.String) add(label, third, [tree.text(second)]);
    else add(label, second);
  }
  for (const property of tree.named('messages', Kind.Property)) {
    const byLanguage = tree.children(property + 1).some((member) => languageOf(tree.text(member)));
    if (!byLanguage) add(propertyValue(tree, tree.parent(property), 'locale'), property + 1);
  }
  return tables;
}

/** A chunk that is named after its language, as a `switch` of imports loads it: `en-Bx3f9aQ1.js` */
function chunkTables(ev: Evaluator): Table[] {
  const { tree, program } = ev;
  return tree.programs.flatMap((root) => {
    const place = languageOfPath(tree.script(root).address.replace(/(?:-[\w-]{8})?\.m?js$/, ''));
    const module = program.modules.at(root);
    if (!place || !module || place.namespace.length) return [];
    return {
      ...codeTable(ev, place.language, root, root),
      group: 'chunks' as const,
      read: () => codeEntries(ev, module, []),
    };
  });
}

export function labelledTables(ev: Evaluator): Table[] {
  const tables = [...fileTables(ev), ...keyedTables(ev), ...givenTables(ev), ...chunkTables(ev)];
  // One table can be reached in two ways, and the way that names more languages tells more.
  return [...groupBy(tables, (table) => table.group).values()].sort((a, b) => b.length - a.length).flat();
}

/** What may be the one table of an app that has a single language. */
export function unlabelledTables(ev: Evaluator): Table[] {
  const { tree, program } = ev;
  const isFlatTable = (object: Node): boolean =>
    tree.kind(object + 2) === Kind.String && /^[a-z]\w+\.\w/i.test(tree.text(object + 1));
  const roots = [
    ...tree.all(Kind.Object).filter(isFlatTable),
    ...methodCalls(tree, 'parse').filter(
      (call) => isJsonParse(tree, call) && tree.kind(argument(tree, call, 0)) === Kind.String,
    ),
    ...['messages', 'translation', 'translations']
      .flatMap((name) => tree.named(name, Kind.Property))
      .map((one) => one + 1),
  ];
  const files = program.input.data.filter(
    (file) => /i18n|locale|lang|messages|strings|translation/i.test(file.path) && !languageOfPath(file.path),
  );
  return [...roots.map((root) => codeTable(ev, '', root, root)), ...files.map((file) => fileTable(file, '', []))];
}
