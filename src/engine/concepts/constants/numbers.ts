// The app's fixed numbers, and the places that each of them reaches.
import { aliasesOf, carriersOf, readsAfter } from '../../evaluate/aliases.ts';
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { functionsAt } from '../../flow/reach/callees.ts';
import { writtenName } from '../../flow/written-names.ts';
import { isReadableName } from '../../link/modules.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, parametersOf, propertyValue } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { LIMITS } from '../../values/limits.ts';
import { statementOf } from '../views/homes.ts';

/** A place that a number reaches. */
export interface Use {
  readonly node: Node;
  readonly value: number;
  /** The expression that the value is worked out in. */
  readonly source: Node;
  /** The keys of the table that it was taken from, outermost first. */
  readonly keys: readonly string[];
  /** The last variable or field that held it, where that has a name. */
  readonly name: string;
  /** Whether it went through `Math.min`, and so is the most that the value can be. */
  readonly isCap?: boolean;
  /** Whether it only stands in for a value that was not given. */
  readonly isDefault: boolean;
  /** The outermost call that passed it into a function, otherwise 0. */
  readonly via: Node;
}

const LARGEST_FOLLOWED = 600;

const OPERATIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '-': (a, b) => a - b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << b,
};

/** The value of arithmetic on literals, constants and entries of constant tables; otherwise NaN. */
function folded(ev: Evaluator, expression: Node, depth = 0): number {
  const { tree } = ev;
  const node = tree.kind(expression) === Kind.Number ? expression : definitionOf(ev, expression);
  const fold = (part: Node): number => (depth < 8 ? folded(ev, part, depth + 1) : NaN);
  switch (tree.kind(node)) {
    case Kind.Number:
      return tree.number(node);
    case Kind.Binary:
      return OPERATIONS[tree.text(node)]?.(fold(node + 1), fold(tree.last(node))) ?? NaN;
    case Kind.Sum:
      return tree.children(node).reduce((sum, part) => (Number.isNaN(sum) ? sum : sum + fold(part)), 0);
    case Kind.Member: {
      const table = definitionOf(ev, node + 1);
      return tree.kind(table) === Kind.Object ? fold(propertyValue(tree, table, tree.text(node))) : NaN;
    }
    default:
      return NaN;
  }
}

/** The reads of an entry, through the variables that hold its table: `T.API.SAVE` for `{API:{SAVE:900}}`. */
function entryReads(ev: Evaluator, property: Node, depth = 0): Node[] {
  const { tree } = ev;
  const table = tree.parent(property);
  if (tree.kind(table) !== Kind.Object) return [];
  const whole = methodName(tree, tree.parent(table)) === 'freeze' ? tree.parent(table) : table;
  const isInner = tree.kind(tree.parent(whole)) === Kind.Property;
  const holders = isInner ? (depth < 2 ? entryReads(ev, tree.parent(whole), depth + 1) : []) : aliasesOf(ev, whole);
  return holders.map((holder) => tree.parent(holder)).filter((read) => tree.is(read, Kind.Member, tree.text(property)));
}

export function keysAround({ tree }: Evaluator, property: Node): string[] {
  const keys: string[] = [];
  for (let entry = property; tree.kind(entry) === Kind.Property && keys.length < 3;) {
    keys.unshift(tree.text(entry));
    entry = tree.parent(tree.parent(entry));
    // `http:saved.http||{port:80}`
    if (tree.kind(entry) === Kind.Logical) entry = tree.parent(entry);
  }
  return keys;
}

/** Where a call's first argument is read again, if it is kept as state or handed back: `useState(20)`, `Number(x)`. */
function stateReads(ev: Evaluator, call: Node): Node[] | undefined {
  const { tree } = ev;
  const behaviour = behaviourAt(ev, call);
  const target = tree.kind(tree.parent(call)) === Kind.Declarator ? tree.parent(call) + 1 : 0;
  if (behaviour === 'state') {
    if (tree.kind(target) === Kind.ArrayPattern) return readsAfter(ev, target + 1);
    const pair = behaviourAt(ev, tree.parent(call)) === 'identity' ? tree.parent(call) : call;
    const isFirst = (index: Node): boolean => tree.kind(index) === Kind.Index && folded(ev, tree.last(index)) === 0;
    return aliasesOf(ev, pair)
      .map((alias) => tree.parent(alias))
      .filter(isFirst);
  }
  if (behaviour === 'signal' || behaviour === 'unwrap' || /^(?:Number|parseInt|String)$/.test(nameOf(ev, call + 1)))
    return [call];
  const isCell = readsAfter(ev, target).some((read) => tree.is(tree.parent(read), Kind.Member, 'value'));
  return isCell && !argument(tree, call, 1) ? [call] : undefined;
}

/** The reads of `this.name` in the class or the module that gives that field its only number. */
function fieldReads(ev: Evaluator, field: Node): Node[] {
  const { tree } = ev;
  const home = tree.enclosing(field, Kind.Class) || statementOf(ev, field);
  const same = tree.named(tree.text(field), Kind.Member).filter((one) => tree.contains(home, one) && one !== field);
  const isChanged = (one: Node): boolean =>
    tree.kind(one - 1) === Kind.Update || (tree.kind(one - 1) === Kind.Assign && tree.parent(one) === one - 1);
  return same.some(isChanged) ? [] : same.filter((one) => tree.kind(definitionOf(ev, one + 1)) === Kind.This);
}

function throughCall(ev: Evaluator, use: Use, call: Node): Use[] {
  const { tree } = ev;
  if (methodName(tree, call) === 'min' && use.value >= 1000) return [{ ...use, node: call, isCap: true }];
  const position = tree.position(use.node) - 1;
  const kept = position === 0 ? stateReads(ev, call) : undefined;
  if (kept) return kept.map((node) => ({ ...use, node, isDefault: true }));
  const isMethod = use.value >= 10 && !ev.bindings.of(call + 1) && tree.is(call + 2, Kind.This, '');
  const fn = isMethod ? (functionsAt(ev, call + 1)[0] ?? 0) : definitionOf(ev, call + 1);
  if (tree.kind(fn) !== Kind.Function || tree.size(fn) > LARGEST_FOLLOWED) return [];
  // A function of one entry of a table of timings, such as one that shortens them for tests.
  if (
    use.keys.length &&
    !argument(tree, call, 1) &&
    tree.size(fn) < 60 &&
    tree.kind(tree.parent(call)) !== Kind.Block
  ) {
    return [{ ...use, node: call }];
  }
  const parameter = parametersOf(tree, fn)[position] ?? 0;
  const reads = readsAfter(ev, tree.kind(parameter) === Kind.Default ? parameter + 1 : parameter);
  return reads.map((node) => ({ ...use, node, via: use.via || call }));
}

function nextUses(ev: Evaluator, use: Use): Use[] {
  const { tree, bindings } = ev;
  const { node } = use;
  const parent = tree.parent(node);
  const isFirst = node === parent + 1;
  const kind = tree.kind(parent);
  if (kind === Kind.Binary || kind === Kind.Sum) {
    const value = use.via || use.isDefault ? NaN : folded(ev, parent);
    return Number.isFinite(value) ? [{ ...use, node: parent, source: parent, value, keys: [], name: '' }] : [];
  }
  const isField =
    kind === Kind.Property
      ? tree.kind(tree.parent(parent)) === Kind.Class
      : tree.is(parent, Kind.Assign, '=') && !isFirst && tree.kind(parent + 2) === Kind.This;
  if (isField && use.value > 1 && !use.via) {
    const field = kind === Kind.Property ? parent : parent + 1;
    return fieldReads(ev, field).map((read) => ({ ...use, node: read, name: tree.text(field) }));
  }
  if (tree.is(parent, Kind.Unary, '-') && methodName(tree, tree.parent(parent)) === 'slice')
    return [{ ...use, node: parent }];
  if (kind === Kind.Property) {
    const keys = keysAround(ev, parent);
    return isFirst && !use.via ? entryReads(ev, parent).map((read) => ({ ...use, node: read, keys })) : [];
  }
  if (tree.is(parent, Kind.Member, 'value') && use.isDefault) return [{ ...use, node: parent }];
  if (kind === Kind.Call && !isFirst && tree.kind(parent + 1) !== Kind.Function) return throughCall(ev, use, parent);
  const isStored = (kind === Kind.Declarator || kind === Kind.Assign) && !isFirst;
  // A counter or a variable that the minifier reuses is no constant.
  if (isStored && (tree.text(parent).length > 1 || writesOf(ev, bindings.of(parent + 1)).length > 1)) return [];
  const isDefault =
    use.isDefault || kind === Kind.Default || (kind === Kind.Logical && !isFirst && tree.text(parent) !== '&&');
  const written = isStored && use.value >= 100 ? writtenName(ev, parent + 1) : '';
  const name = isReadableName(written) ? written : use.name;
  return carriersOf(ev, node).map((carrier) => ({ ...use, node: carrier, isDefault, name }));
}

/** Not a fraction, a negative, an index, an entry of a list, or a small flag given to a call. */
function mayMatter(tree: Tree, number: Node): boolean {
  const value = tree.number(number);
  const parent = tree.kind(tree.parent(number));
  if (parent === Kind.Unary) return value >= 10 && methodName(tree, tree.parent(number - 1)) === 'slice';
  if (parent === Kind.Array || parent === Kind.Index) return false;
  return Number.isInteger(value) && value >= (parent === Kind.Call ? 3 : 1);
}

/** For each number that is written in the app's code, the places that it reaches, nearest first. */
export function* numberUses(ev: Evaluator): Iterable<Use[]> {
  const { tree, origins } = ev;
  const worked = new Set<Node>();
  for (const [first, after] of origins.appRanges) {
    for (let node = first; node < after; node++) {
      if (tree.kind(node) !== Kind.Number || !mayMatter(tree, node)) continue;
      const uses: Use[] = [
        { node, value: tree.number(node), source: node, keys: [], name: '', isDefault: false, via: 0 },
      ];
      const seen = new Set([node]);
      for (const use of uses) {
        if (uses.length > LIMITS.numberUses) {
          ev.ledger.cut('constants', node, LIMITS.numberUses, 'uses of one number');
          break;
        }
        for (const next of nextUses(ev, use)) {
          if (seen.has(next.node) || (next.source === next.node && worked.has(next.node))) continue;
          seen.add(next.node);
          if (next.source === next.node) worked.add(next.node);
          uses.push(next);
        }
      }
      yield uses;
    }
  }
}
