// What a test of a role decides.
import { carriersOf, readsAfter, returnedFrom } from '../../evaluate/aliases.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { leaves } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { callOf, propertyValue } from '../../syntax/shapes.ts';
import { statementOf } from '../views/homes.ts';
import { isElement, textShownBy } from '../views/labels.ts';
import type { Reading } from '../../flow/reading.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RequestFact } from '../requests/request.ts';
import { askedPlaces } from './asked.ts';

const MOST_PLACES = 80;
/** In nodes. Of a larger piece, the first label and the handlers say little. */
const LARGEST_GATED = 500;

const GATING_KEYS =
  /^(?:(?:is)?(?:disabled|readOnly|hidden|visible|enabled|available)|condition|show|if|when|guard)$|role|perm|scope|level|auth|access/i;

/** What tells a menu's entry from a row in a table of permissions. */
const ENTRY_KEYS =
  /^(?:to|path|href|link|route|icon|action|command|handler|on[A-Z]\w+|disabled|available|visible|guard|show)$/;

export interface Decided {
  /** Every place that the test's outcome reaches. */
  readonly places: readonly Node[];
  /** The elements, menu entries and statements that depend on it. */
  readonly gated: readonly Node[];
}

/** The reads of what a class field or a computed value holds, within its own component, or anywhere if nothing else has its name. */
function ownReads(ev: Evaluator, key: Node): Node[] {
  const { tree } = ev;
  const statement = statementOf(ev, key);
  const reads = tree.named(tree.text(key), Kind.Member);
  const isOnly =
    tree.named(tree.text(key), Kind.Property).filter((entry) => tree.kind(tree.parent(entry)) !== Kind.ObjectPattern)
      .length === 1;
  return reads.filter((read) => read !== key && (isOnly || tree.contains(statement, read)));
}

/** `follow`, for the value of an entry: a flag that is read elsewhere, or a prop that gates its element. */
function followEntry(ev: Evaluator, value: Node, isName: boolean, gated: Node[]): Node[] {
  const { tree } = ev;
  const entry = tree.parent(value);
  const [key, owner] = [tree.text(entry), tree.parent(entry)];
  const gates = GATING_KEYS.test(key) || askedPlaces(ev, undefined).has(value);
  if (!gates && /^(?:is|can|has)[A-Z]/.test(key)) return ownReads(ev, entry);
  if (isName && tree.kind(tree.parent(owner)) === Kind.Property && tree.text(tree.parent(owner)) !== 'attrs')
    return [owner];
  const isDirective = isName && propertyValue(tree, owner, 'rawName') !== 0;
  if (!gates && !isDirective) return tree.kind(value) === Kind.Object ? [owner] : [];
  const props = tree.is(owner - 1, Kind.Property, 'attrs') ? tree.parent(owner - 1) : owner;
  const element = tree.parent(props);
  if (tree.kind(element) === Kind.Call && tree.kind(tree.child(element, 1)) === Kind.Array) return [element];
  const shown = key === 'condition' ? propertyValue(tree, owner, 'show') : 0;
  gated.push(shown || (isElement(ev, element) ? element : owner));
  return [];
}

/** One step outwards from a node, which holds the name itself or a test's outcome. Adds what it gates to `gated`. */
function follow(ev: Evaluator, node: Node, isName: boolean, gated: Node[]): Node[] {
  const { tree } = ev;
  const parent = tree.parent(node);
  const isFirst = node === parent + 1;
  switch (tree.kind(parent)) {
    case Kind.If: {
      if (!isFirst) return [];
      const refuses = tree.text(node).startsWith('!') || tree.kind(node) === Kind.Logical;
      const exits =
        refuses &&
        tree.next(parent) !== 0 &&
        leaves(tree, tree.next(node)) &&
        tree.size(tree.next(node)) < 30 &&
        tree.kind(tree.parent(parent)) === Kind.Block;
      gated.push(...(exits ? tree.children(tree.parent(parent), tree.position(parent) + 1) : [tree.next(node)]));
      return [];
    }
    case Kind.Conditional:
      if (isFirst) gated.push(tree.size(tree.next(node)) > 3 ? tree.next(node) : tree.last(parent));
      return isFirst ? [] : [parent];
    case Kind.Logical:
      if (isFirst && tree.text(parent) === '&&') gated.push(tree.last(parent));
      return [parent];
    case Kind.Property:
      return followEntry(ev, node, isName, gated);
    case Kind.Call: {
      // A name is handed to a checker; an outcome only to a wrapper such as `computed` or `unref`.
      const isHandedOn = (isName || tree.size(parent) < tree.size(node) + 8) && !isElement(ev, parent);
      return isFirst || isHandedOn || (isName && tree.kind(node) === Kind.Object) ? [parent] : [];
    }
    case Kind.Array:
      return isName ? [parent] : [];
    case Kind.Unary:
    case Kind.Binary:
      return [parent];
    case Kind.Member:
      return /^(?:value|includes|indexOf|some|every)$/.test(tree.text(parent)) ? [parent] : [];
    case Kind.Function:
    case Kind.Return: {
      const fn = returnedFrom(ev, node);
      return fn && tree.size(fn) < 60 ? [fn] : [];
    }
    case Kind.Assign:
      return tree.kind(parent + 1) === Kind.Member && !isFirst ? ownReads(ev, parent + 1) : carriersOf(ev, node);
    case Kind.Declarator:
      return isFirst ? [] : readsAfter(ev, parent + 1);
    default:
      return [];
  }
}

/** Follows a mention outwards: to the test that it is part of, through the variables that keep the outcome. */
export function decidedBy(ev: Evaluator, site: Node): Decided {
  const { tree } = ev;
  const places = new Map([[site, true]]);
  const gated: Node[] = [];
  for (const [node, isName] of places) {
    if (places.size > MOST_PLACES) break;
    for (const next of follow(ev, node, isName, gated)) {
      const isData = tree.kind(next) === Kind.Array || tree.kind(next) === Kind.Object;
      if (!places.has(next)) places.set(next, isName && isData);
    }
  }
  return { places: [...places.keys()], gated: gated.filter((node) => tree.size(node) <= LARGEST_GATED) };
}

export function controlIn(reading: Reading, gated: Node): string | undefined {
  const { tree } = reading.ev;
  const shows =
    tree.kind(gated) === Kind.Object
      ? tree.children(gated).some((entry) => ENTRY_KEYS.test(tree.text(entry)))
      : [Kind.Call, Kind.Sequence, Kind.Array].includes(tree.kind(gated));
  const label =
    shows && (tree.kind(gated) !== Kind.Call || isElement(reading.ev, gated)) ? textShownBy(reading, gated) : undefined;
  return label && label.split(' ').length < 7 ? label : undefined;
}

/** The requests of gated statements, and of the handlers of gated elements. */
export function requestsIn({ tree }: Evaluator, within: RequestsWithin, gated: Node): RequestFact[] {
  const handlers: Node[] = [];
  let shows = false;
  for (let node = gated; node < tree.after(gated); node++) {
    if (tree.kind(node) !== Kind.Property) continue;
    shows ||= /^(?:children|component|attrs|class|className)$/.test(tree.text(node));
    if (/^(?:on(?:Click|Change|Submit|Confirm|Select)|click|change|submit)$/.test(tree.text(node)))
      handlers.push(node + 1);
  }
  const runs =
    !handlers.length &&
    !shows &&
    tree.kind(gated) !== Kind.Object &&
    (tree.size(gated) > 2 || callOf(tree, gated + 1) !== 0);
  return (runs ? [gated] : handlers).flatMap((code) => within(code));
}
