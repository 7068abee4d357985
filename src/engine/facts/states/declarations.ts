// Sets of words that the code writes out in one place: enums, lists, option lists and look-up tables.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { isWord, type Word, wordAt } from './constants.ts';

export interface PlacedWord extends Word {
  readonly site: Node;
}

export interface Declaration {
  readonly form: 'enum' | 'list' | 'options' | 'table';
  readonly site: Node;
  readonly values: readonly string[];
  /** The keys that it is stored or passed under, and the field of the control that offers it. */
  readonly names: readonly string[];
  /** The variable that holds an enum, otherwise 0. */
  readonly enumeration: number;
}

const MOST_VALUES = 24;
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
  return bound && tree.kind(bound) <= Kind.Member ? tree.text(bound) : '';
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
      if (tree.kind(parent) !== Kind.Assign && tree.kind(parent) !== Kind.Declarator) return [];
      if (tree.kind(parent + 1) === Kind.Member) return tree.text(parent + 1);
      const { file, start } = tree.span(parent + 1);
      return (program.input.hasSourceMap(file) ? program.input.originalOf(file, start)?.name : undefined) ?? bindings.label(bindings.of(parent + 1)) ?? [];
    })
    .filter(Boolean);
}

function variableOf({ tree, bindings }: Evaluator, value: Node): number {
  const parent = tree.parent(value);
  return tree.kind(parent) === Kind.Declarator || tree.kind(parent) === Kind.Assign ? bindings.of(parent + 1) : 0;
}

const plain = (text: string): string => text.replace(/[\W_]/g, '').toLowerCase();

/** `{Paid:"paid",…}`, or `{0:"OFF",1:"LOW"}`. */
function enumObject(ev: Evaluator, object: Node): string[] {
  const { tree } = ev;
  const words = whole(ev, object, (entry) => {
    const key = tree.text(entry);
    if (tree.kind(entry + 1) === Kind.Number && /^[A-Z]/.test(key)) return { text: key, enumeration: 0 };
    const word = tree.kind(entry + 1) === Kind.String ? wordAt(ev, entry + 1) : undefined;
    const isNumbered = /^\d+$/.test(key) && /^[A-Z_]+$/.test(word?.text ?? '');
    return word && (isNumbered || /^[A-Z]/.test(key) || plain(key) === plain(word.text)) ? word : undefined;
  });
  return words.map((word) => word.text);
}

/** TypeScript's `function(e){e.Paid="paid",e[e.Void=1]="Void"}(x||(x={}))`. */
function enumFunction({ tree, bindings }: Evaluator, fn: Node): string[] {
  const holder = bindings.of(fn + 1);
  const values: string[] = [];
  for (const read of holder ? bindings.reads(holder) : []) {
    const assignment = tree.parent(tree.parent(read));
    if (tree.kind(tree.parent(read)) !== Kind.Member) continue;
    const value = tree.kind(assignment) === Kind.Assign ? tree.last(assignment) : 0;
    const text = tree.text(tree.kind(value) === Kind.String ? value : tree.parent(read));
    if (!(tree.kind(value) === Kind.String || tree.kind(value) === Kind.Number) || !isWord(text)) return [];
    values.push(text);
  }
  return values.length <= MOST_VALUES ? values : [];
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
  const { tree } = ev;
  const declarations: Declaration[] = [];
  const add = (form: Declaration['form'], site: Node, all: readonly string[], variable = 0): void => {
    const values = [...new Set(all)];
    if (values.length > 1) declarations.push({ form, site, values, names: namesOf(ev, site), enumeration: variable });
  };
  for (const [first, after] of ev.origins.appRanges) {
    for (let node = first; node < after; node++) {
      const kind = tree.kind(node);
      if (kind === Kind.Array && tree.kind(node + 1) === Kind.Object) add('options', node, optionValues(ev, node));
      else if (kind === Kind.Array && tree.kind(tree.parent(node)) !== Kind.Member) {
        add(
          'list',
          node,
          wordsOfList(ev, node).map((word) => word.text),
        );
      } else if (kind === Kind.Object && tree.size(node) <= 2 * MOST_VALUES + 1) {
        add('enum', node, enumObject(ev, node), variableOf(ev, node));
      } else if (kind === Kind.Call && tree.kind(node + 1) === Kind.Function && tree.size(node) < 260) {
        const given = tree.next(node + 1);
        const isFilled =
          tree.kind(given) === Kind.Logical || (tree.kind(given) === Kind.Object && tree.size(given) === 1);
        if (isFilled) add('enum', node, enumFunction(ev, node + 1), variableOf(ev, node) || ev.bindings.of(given + 1));
      }
    }
  }
  return declarations;
}
