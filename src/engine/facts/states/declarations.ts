// Sets of words that the code writes out in one place: enums, lists, option lists and look-up tables.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { enumMembers, isWord, MOST_VALUES, type Word, wordAt } from './constants.ts';

export interface PlacedWord extends Word {
  readonly site: Node;
}

export interface Declaration {
  readonly form: 'enum' | 'list' | 'options';
  readonly site: Node;
  readonly values: readonly string[];
  /** The keys that it is stored or passed under, and the field of the control that offers it. */
  readonly names: readonly string[];
}

const NONE: readonly PlacedWord[] = [];

function whole(ev: Evaluator, holder: Node, wordOf: (part: Node) => Word | undefined): readonly PlacedWord[] {
  const words: PlacedWord[] = [];
  for (let part = ev.tree.first(holder); part; part = ev.tree.next(part)) {
    const word = wordOf(part);
    if (!word || words.length === MOST_VALUES) return NONE;
    words.push({ ...word, site: holder });
  }
  return words.length > 1 ? words : NONE;
}

export function wordsOfList(ev: Evaluator, list: Node): readonly PlacedWord[] {
  return ev.tree.kind(list) === Kind.Array ? whole(ev, list, (item) => wordAt(ev, item)) : NONE;
}

const keysOfObject = tabled((ev, object: Node) =>
  whole(ev, object, (entry) => {
    const { tree } = ev;
    if (tree.kind(entry) !== Kind.Property) return undefined;
    if (tree.has(entry, Flag.Computed)) return wordAt(ev, tree.last(entry));
    return isWord(tree.text(entry)) ? { text: tree.text(entry), enumeration: 0 } : undefined;
  }),
);

/** The keys of `{paid:"green",void:"red"}`, given the table or its variable. */
export function keysOfTable(ev: Evaluator, table: Node): readonly PlacedWord[] {
  const { tree } = ev;
  const binding = ev.bindings.of(table);
  const object = binding ? definitionOfBinding(ev, binding) : table;
  return tree.kind(object) === Kind.Object ? keysOfObject(ev, object) : NONE;
}

const definitionOfBinding = tabled((ev, binding: number): Node => definitionOf(ev, ev.bindings.definition(binding)));

/** The field that a control's options are for: `{options:[…],name:"mode"}`, `{attrs:{items:[…]},model:{expression}}`. */
function controlField(ev: Evaluator, props: Node): string {
  const { tree } = ev;
  const outer = tree.is(tree.parent(props), Kind.Property, 'attrs') ? tree.parent(tree.parent(props)) : props;
  const model = propertyValue(tree, outer, 'model');
  const bound =
    (tree.kind(model) === Kind.Object && propertyValue(tree, model, 'value')) ||
    ['name', 'id', 'modelValue', 'value'].map((key) => propertyValue(tree, props, key)).find(Boolean);
  return bound && tree.kind(bound) <= Kind.Member ? tree.text(bound) : registeredField(tree, props);
}

/** `{...register("mode"),children}`, which Babel makes `merge(merge({},register("mode")),{},{children})`. */
function registeredField(tree: Tree, props: Node): string {
  const isMerged = tree.kind(tree.parent(props)) === Kind.Call && tree.kind(props - 1) === Kind.Object;
  const from = isMerged ? tree.parent(props) : tree.kind(props + 1) === Kind.Spread ? props + 1 : 0;
  for (let node = from, after = isMerged ? props : tree.after(from); node < after; node++) {
    if (tree.kind(node) === Kind.String && tree.kind(tree.parent(node)) === Kind.Call) return tree.text(node);
  }
  return '';
}

function namesOf(ev: Evaluator, value: Node): string[] {
  const { tree, bindings, program } = ev;
  return aliasesOf(ev, value)
    .slice(0, 20)
    .flatMap((alias) => {
      const parent = tree.parent(alias);
      if (tree.kind(parent) === Kind.Property && alias === parent + 1) {
        const key = tree.text(parent);
        return /^(?:options|items|choices|enum|values)$/.test(key) ? controlField(ev, tree.parent(parent)) : key;
      }
      // `<select name="mode">{MODES.map(…)}</select>`
      const list = tree.is(parent, Kind.Member, 'map') ? tree.parent(parent) : 0;
      const slot = tree.kind(tree.parent(list)) === Kind.Array ? tree.parent(tree.parent(list)) : tree.parent(list);
      if (tree.is(slot, Kind.Property, 'children')) return controlField(ev, tree.parent(slot));
      if (tree.kind(parent) !== Kind.Assign && tree.kind(parent) !== Kind.Declarator) return [];
      if (tree.kind(parent + 1) === Kind.Member) return tree.text(parent + 1);
      const { file, start } = tree.span(parent + 1);
      const original = program.input.hasSourceMap(file) ? program.input.originalOf(file, start) : undefined;
      return original?.name ?? bindings.label(bindings.of(parent + 1)) ?? [];
    })
    .filter(Boolean);
}

function optionValues(ev: Evaluator, list: Node): string[] {
  const { tree } = ev;
  return tree.children(list).length > MOST_VALUES
    ? []
    : whole(ev, list, (option) => {
        const value = tree.kind(option) === Kind.Object ? propertyValue(tree, option, 'value') : 0;
        return value && tree.children(option).length > 1 ? wordAt(ev, value) : undefined;
      }).map((word) => word.text);
}

export function findDeclarations(ev: Evaluator): Declaration[] {
  const { tree, origins } = ev;
  const declarations: Declaration[] = [];
  const add = (form: Declaration['form'], site: Node, all: Iterable<string>): void => {
    const values = [...new Set(all)];
    // `mirror(["A","B"])` and `new Set([…])` are stored in the list's stead.
    const isWrapped =
      form !== 'enum' && tree.kind(site - 1) === Kind.Name && !tree.next(site) && tree.parent(site) === site - 2;
    if (values.length < 2 || values.length > MOST_VALUES) return;
    declarations.push({
      form,
      site,
      values,
      names: namesOf(ev, isWrapped && tree.kind(site - 2) === Kind.Call ? site - 2 : site),
    });
  };
  for (const list of tree.all(Kind.Array)) {
    if (tree.size(list) < 3 || tree.kind(tree.parent(list)) === Kind.Member || origins.isLibrary(list)) continue;
    if (/^(?:keywords|tags|aliases|synonyms)$/.test(tree.text(tree.parent(list)))) continue;
    if (tree.kind(list + 1) === Kind.Object) add('options', list, optionValues(ev, list));
    else
      add(
        'list',
        list,
        wordsOfList(ev, list).map((word) => word.text),
      );
  }
  for (const kind of [Kind.Object, Kind.Call, Kind.Assign, Kind.Declarator] as const) {
    for (const node of tree.all(kind)) {
      const isShared = tree.kind(node + 2) === Kind.Logical || tree.kind(node + 2) === Kind.Assign;
      const mayFill = kind === Kind.Object || (kind === Kind.Call ? tree.kind(node + 1) === Kind.Function : isShared);
      const members = mayFill && tree.size(node) < 260 && !origins.isLibrary(node) ? enumMembers(ev, node) : undefined;
      if (members?.size) add('enum', node, members.values());
    }
  }
  return declarations;
}
