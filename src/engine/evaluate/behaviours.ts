// Which modelled function, if any, a callee is.
import {
  BEHAVIOUR_BY_NAME,
  type Behaviour,
  FUNCTION_MARKS,
  MERGING_GLOBALS,
  MERGING_MEMBERS,
} from '../models/functions.ts';
import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, mentions, methodName, outcomeOf, parametersOf, returnsOf } from '../syntax/shapes.ts';
import { definitionOf } from './definitions.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { isExtension } from './extensions.ts';
import { writesOf } from './variables.ts';

const LARGEST_MARKED = Math.max(...FUNCTION_MARKS.map((mark) => mark.largest));
const LARGEST_BORROWED = 260;

/** The name that a function is read under, where one survived: `r.useState`, `{useState:a}=r`, an export's name. */
export function nameOf(ev: Evaluator, expression: Node): string {
  const { tree, bindings } = ev;
  let node = expression;
  for (let hops = 0; hops < 4 && node; hops++) {
    const binding = bindings.of(node);
    const label = bindings.label(binding);
    if (label) return label;
    if (!binding) return tree.kind(node) === Kind.Member || tree.kind(node) === Kind.Global ? tree.text(node) : '';
    const writes = writesOf(ev, binding);
    if (writes.length === 1 && tree.kind(tree.parent(writes[0]!)) === Kind.Property)
      return tree.text(tree.parent(writes[0]!));
    node = bindings.definition(binding);
  }
  return '';
}

/** By place in `tree.texts`: 1 for a text that some mark names. */
const markWords = tabled(({ tree }, _: undefined): Uint8Array => {
  const isNamed = new Uint8Array(tree.texts.length);
  for (const { mentions: groups, without = [] } of FUNCTION_MARKS) {
    for (const text of [...groups.flat(), ...without]) isNamed[tree.placeOfText(text)] = 1;
  }
  return isNamed.fill(0, 0, 1);
});

/** The marks' words in a function, and in the small things outside it that it uses. */
function vocabularyOf(ev: Evaluator, root: Node, depth: number, into = new Set<string>()): Set<string> {
  const { tree, bindings } = ev;
  const isNamed = markWords(ev, undefined);
  const seen: number[] = [];
  for (let node = root, after = tree.after(root); node < after; node++) {
    if (isNamed[tree.textIndex(node)]) into.add(tree.text(node));
    const binding = depth ? bindings.of(node) : 0;
    if (!binding || tree.contains(root, bindings.owner(binding)) || seen.includes(binding)) continue;
    seen.push(binding);
    const definition = definitionFor(ev, binding);
    if (definition && tree.size(definition) < LARGEST_BORROWED) vocabularyOf(ev, definition, depth - 1, into);
  }
  return into;
}

/** An app's function that uses a helper borrows its words, but also has words of its own, such as a path. */
function hasOwnPath({ tree }: Evaluator, fn: Node, groups: readonly (readonly string[])[]): boolean {
  for (let node = fn; node < tree.after(fn); node++) {
    const text = tree.kind(node) <= Kind.Property ? tree.text(node) : '';
    if (/^[\w.]*\/[a-z]/.test(text) && !groups.some((group) => group.includes(text))) return true;
  }
  return false;
}

const definitionFor = tabled((ev, binding: number): Node => {
  const definition = ev.bindings.definition(binding);
  return definition && definitionOf(ev, definition);
});

function keepsFirst({ tree, bindings }: Evaluator, fn: Node): boolean {
  const [first = 0] = parametersOf(tree, fn);
  return returnsOf(tree, fn).every((returned) => {
    const node = outcomeOf(tree, returned);
    if (methodName(tree, node) === 'apply') return tree.is(tree.last(node), Kind.Global, 'arguments');
    const kept = tree.kind(node) === Kind.Call && tree.size(fn) < 14 ? argument(tree, node, 0) : node;
    return first !== 0 && bindings.of(kept) === bindings.of(first);
  });
}

/** `(...parts)`, or its lowered form, which copies `arguments` into a `new Array`. */
function isVariadic({ tree }: Evaluator, fn: Node): boolean {
  return (
    tree.kind(parametersOf(tree, fn).at(-1) ?? 0) === Kind.Spread ||
    ['arguments', 'Array'].every((name) => mentions(tree, fn, name))
  );
}

function hasLoop({ tree }: Evaluator, fn: Node): boolean {
  for (let node = fn; node < tree.after(fn); node++) {
    if (tree.kind(node) === Kind.Loop || tree.kind(node) === Kind.ForEach) return true;
  }
  return false;
}

export const behaviourOfFunction = tabled((ev, fn: Node): Behaviour | undefined => {
  const { tree } = ev;
  const size = tree.size(fn);
  if (size > LARGEST_MARKED || tree.kind(fn) !== Kind.Function) return undefined;
  const count = parametersOf(tree, fn).length;
  const vocabulary = vocabularyOf(ev, fn, size < 40 ? 2 : 1);
  return FUNCTION_MARKS.find(
    (mark) =>
      size <= mark.largest &&
      (mark.parameters?.includes(count) ?? true) &&
      mark.mentions.every((group) => group.some((text) => vocabulary.has(text))) &&
      !mark.without?.some((text) => vocabulary.has(text)) &&
      (!mark.keepsFirst || (returnsOf(tree, fn).length > 0 && keepsFirst(ev, fn))) &&
      (!mark.variadic || isVariadic(ev, fn)) &&
      (!mark.loops || hasLoop(ev, fn)) &&
      !hasOwnPath(ev, fn, mark.mentions) &&
      ownWordsFit(ev, fn, mark.mentions),
  )?.behaviour;
});

/** A function that only calls a helper with an object of its own is not that helper. */
function ownWordsFit({ tree }: Evaluator, fn: Node, groups: readonly (readonly string[])[]): boolean {
  let foreign = false;
  for (let node = fn; node < tree.after(fn); node++) {
    if (tree.kind(node) > Kind.Property || tree.kind(node) === Kind.Empty) continue;
    if (groups.some((group) => group.includes(tree.text(node)))) return true;
    foreign ||= !tree.has(node, Flag.Linked) && !NEUTRAL_WORDS.has(tree.text(node));
  }
  return !foreign;
}

const NEUTRAL_WORDS = new Set([
  '',
  'call',
  'apply',
  'length',
  'arguments',
  'symbol',
  'Object',
  'Array',
  'isArray',
  'forEach',
  'default',
  'value',
]);

/** `_.extend(a,b)`, `$.extend(a,b)` and `angular.extend(a,b)`, which older code has for `Object.assign`. */
function isLibraryMerge(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  if (!MERGING_MEMBERS.has(methodName(tree, call)) || !argument(tree, call, 1) || isExtension(ev, call)) return false;
  const library = definitionOf(ev, call + 2);
  const kind = tree.kind(library);
  if (kind === Kind.Global) return MERGING_GLOBALS.has(tree.text(library));
  // A library whose exports could not be linked is known only as what `require` gave.
  const isUnlinked = kind === Kind.Call || tree.is(library, Kind.Member, 'default');
  return !ev.origins.isLibrary(call) && (isUnlinked || ev.origins.isLibrary(library));
}

/** Babel 6: `Object.assign||function(e){…}` */
function isAssignOrStandIn({ tree }: Evaluator, node: Node): boolean {
  return tree.is(node, Kind.Logical, '||') && tree.is(node + 1, Kind.Member, 'assign');
}

function behaviourOfName(ev: Evaluator, callee: Node): Behaviour | undefined {
  const behaviour = BEHAVIOUR_BY_NAME.get(nameOf(ev, callee));
  return behaviour === 'element' && ev.tree.is(callee + 1, Kind.Global, 'document') ? undefined : behaviour;
}

/** What a call does, if a model says so. Only variables with one value are followed, so this is cheap. */
export function behaviourAt(ev: Evaluator, call: Node): Behaviour | undefined {
  if (ev.tree.kind(call) !== Kind.Call) return undefined;
  const binding = ev.bindings.of(call + 1);
  if (binding) return behaviourOfBinding(ev, binding);
  return isLibraryMerge(ev, call) ? 'merge' : behaviourOfName(ev, call + 1);
}

const behaviourOfBinding = tabled((ev, binding: number): Behaviour | undefined => {
  const [use = 0] = ev.bindings.reads(binding);
  const definition = definitionOf(ev, use);
  if (isAssignOrStandIn(ev, definition)) return 'merge';
  return behaviourOfName(ev, use) ?? behaviourOfFunction(ev, definition);
});

/** core-js reads `x.concat` through `function(e){var t=e.concat;return e===Proto||…?method:t}`. */
export const polyfilledMethod = tabled(({ tree, bindings }, fn: Node): string => {
  const read = fn + 5;
  const fits = tree.size(fn) < 80 && tree.kind(fn + 3) === Kind.Declarator && tree.kind(read) === Kind.Member;
  if (!fits || bindings.of(read + 1) !== bindings.of(fn + 1)) return '';
  const returned = returnsOf(tree, fn).at(-1) ?? 0;
  const fallsBack =
    tree.kind(returned) === Kind.Conditional && bindings.of(tree.after(returned) - 1) === bindings.of(fn + 4);
  return fallsBack ? tree.text(read) : '';
});
