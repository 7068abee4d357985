// Sets of words that the code writes out in one place: enums, lists, option lists and look-up tables.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import { enumMembers, isWord, MOST_VALUES, type Word, wordAt } from './constants.ts';
import { type Control, controlOf, optionsIn, topicOfCaptions } from './options.ts';
import { roleOfName } from './state-names.ts';

export interface PlacedWord extends Word {
  readonly site: Node;
}

export interface Declaration {
  readonly form: 'enum' | 'schema' | 'list' | 'options';
  readonly site: Node;
  readonly values: readonly string[];
  /** The keys that it is stored or passed under, and the field of the control that offers it. */
  readonly names: readonly string[];
  readonly control: Control | undefined;
  /** What the captions of its options are about. */
  readonly topic: string;
}

const NONE: readonly PlacedWord[] = [];

function whole(ev: Evaluator, holder: Node, wordOf: (part: Node) => Word | undefined): readonly PlacedWord[] {
  const words: PlacedWord[] = [];
  for (let part = ev.tree.first(holder); part; part = ev.tree.next(part)) {
    const word = wordOf(part);
    if (!word || words.length === MOST_VALUES) return NONE;
    words.push({ text: word.text, enumeration: word.enumeration, site: holder });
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

/** Keys under which a framework or a catalogue lists names that are no values. */
const NO_VALUES = /^(?:keywords|tags|aliases|synonyms|emits|inputs|outputs|props|fields|required|headers|columns)$/;

function keyOf({ tree, bindings, program }: Evaluator, alias: Node): string {
  const parent = tree.parent(alias);
  if (tree.kind(parent) === Kind.Property && alias === parent + 1) return tree.text(parent);
  if (tree.kind(parent) !== Kind.Assign && tree.kind(parent) !== Kind.Declarator) return '';
  if (tree.kind(parent + 1) === Kind.Member) return tree.text(parent + 1);
  const { file, start } = tree.span(parent + 1);
  const original = program.input.hasSourceMap(file) ? program.input.originalOf(file, start) : undefined;
  return original?.name ?? bindings.label(bindings.of(parent + 1)) ?? '';
}

/** `z.enum(list)`, `oneOf(list)`, `{enum:list}` */
function isGivenToSchema({ tree }: Evaluator, list: Node): boolean {
  const parent = tree.parent(list);
  return tree.is(parent, Kind.Property, 'enum') || /^(?:enum|oneOf|picklist)$/.test(methodName(tree, parent));
}

function declared(
  ev: Evaluator,
  form: Declaration['form'],
  site: Node,
  words: Iterable<string>,
  options: readonly Node[] = [],
): Declaration | undefined {
  const { tree } = ev;
  const values = [...new Set(words)];
  if (values.length < 2 || values.length > MOST_VALUES || NO_VALUES.test(tree.text(tree.parent(site))))
    return undefined;
  // `mirror(["A","B"])`, `z.enum([…])` and `computed(()=>[…])` are stored in the list's stead.
  const given = tree.kind(site - 1) === Kind.Function && tree.parent(site) === site - 1 ? site - 1 : site;
  const isWrapped = form !== 'enum' && !tree.next(given) && argument(tree, tree.parent(given), 0) === given;
  const held = isWrapped && tree.kind(tree.parent(given)) === Kind.Call ? tree.parent(given) : site;
  const aliases = aliasesOf(ev, held)
    .slice(0, 20)
    .map((alias) => (tree.is(tree.parent(alias), Kind.Member, 'value') ? tree.parent(alias) : alias));
  const control = aliases.map((alias) => controlOf(ev, alias)).find((one) => one?.bound || one?.names.length);
  // `status:e(["paid","void"])`, where the schema library's function has lost its name.
  const keys = aliases.map((alias) => keyOf(ev, alias));
  const isFieldRule = held !== site && given === site && keys.some((key) => roleOfName(ev, key) && !/[^u]s$/.test(key));
  const isSchema = form === 'list' && (isFieldRule || [site, ...aliases].some((alias) => isGivenToSchema(ev, alias)));
  return {
    form: isSchema ? 'schema' : form === 'list' && control?.bound ? 'options' : form,
    site,
    values,
    names: [...(control?.names ?? []), ...keys].filter(Boolean),
    control,
    topic: topicOfCaptions(ev, options),
  };
}

function offeredIn(ev: Evaluator, holder: Node): Declaration | undefined {
  const found = optionsIn(ev, holder);
  return found && declared(ev, 'options', holder, found.values, found.options);
}

function enumAt(ev: Evaluator, node: Node): Declaration | undefined {
  const members = ev.tree.size(node) < LARGEST_ENUM ? enumMembers(ev, node) : undefined;
  return members?.size ? declared(ev, 'enum', node, members.values()) : undefined;
}

const LARGEST_ENUM = MOST_VALUES * 11;

function declarationAt(ev: Evaluator, node: Node): Declaration | undefined {
  const { tree } = ev;
  switch (tree.kind(node)) {
    case Kind.Array: {
      if (tree.size(node) < 3 || tree.kind(tree.parent(node)) === Kind.Member) return undefined;
      if (tree.kind(node + 1) === Kind.Object || tree.kind(node + 1) === Kind.Call) return offeredIn(ev, node);
      const words = wordsOfList(ev, node).map((word) => word.text);
      return declared(ev, 'list', node, words);
    }
    case Kind.Object:
      return tree.size(node) > 4 ? enumAt(ev, node) : undefined;
    case Kind.Call:
      if (tree.kind(node + 1) === Kind.Function) return enumAt(ev, node);
      return tree.kind(argument(tree, node, 3)) === Kind.Call ? offeredIn(ev, node) : undefined;
    case Kind.Assign:
    case Kind.Declarator:
      return tree.kind(node + 2) === Kind.Logical || tree.kind(node + 2) === Kind.Assign ? enumAt(ev, node) : undefined;
    default:
      return undefined;
  }
}

export function findDeclarations(ev: Evaluator): Declaration[] {
  const declarations: Declaration[] = [];
  for (const [first, after] of ev.origins.appRanges) {
    for (let node = first; node < after; node++) {
      const declaration = declarationAt(ev, node);
      if (declaration) declarations.push(declaration);
    }
  }
  return declarations;
}
