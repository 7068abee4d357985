// What a test says must be so for a branch to run, in terms that a screen can settle.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { implied } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { wholeString } from '../../values/text.ts';
import { raisesOf } from './busy-flags.ts';
import { isRouteName, parameterAt } from './current-route.ts';
import { isTopLevel } from './members.ts';
import { type Switch, switchAt } from './switches.ts';

/** A value is tested for truth, for being missing, or against the string after `=`. */
export type Test = 'truth' | 'undefined' | 'nullish' | `=${string}`;

export interface Setting {
  readonly kind: 'setting';
  readonly of: Switch;
  readonly test: Test;
  readonly holds: boolean;
}

export type Condition =
  | Setting
  /** `route.name==="orders"` */
  | { readonly kind: 'route'; readonly name: string; readonly holds: boolean }
  | { readonly kind: 'parameter'; readonly name: string; readonly isThere: boolean }
  /** One of these sites must have run. */
  | { readonly kind: 'after'; readonly sites: readonly Node[] };

/** Conditions of which one must be met. */
export type Clause = readonly Condition[];

const MOST_HOPS = 4;
const MOST_CLAUSES = 4;
const CONSTANT_STEPS = 30;

const enumText = tabled((ev, read: Node): string | undefined =>
  ev.within(CONSTANT_STEPS, () => wholeString(ev.valueOf(read))),
);

/** The string of a literal, of a constant, or of an enum's member. */
export function constantText(ev: Evaluator, expression: Node): string | undefined {
  const { tree, bindings } = ev;
  const node = definitionOf(ev, expression);
  if (tree.kind(node) === Kind.String) return tree.text(node);
  const table = tree.kind(node) === Kind.Member && /^[A-Z]/.test(tree.text(node)) && bindings.of(node + 1);
  return table && isTopLevel(ev, bindings.declaration(table)) ? enumText(ev, node) : undefined;
}

/** The expression behind `shown`, or behind `shown.value` where `shown=computed(()=>…)`. */
function spelledOut(ev: Evaluator, test: Node): Node {
  const { tree, bindings } = ev;
  if (!tree.is(test, Kind.Member, 'value')) return bindings.of(test) && bindings.definition(bindings.of(test));
  const made = bindings.of(test + 1) && definitionOf(ev, test + 1);
  const getter = tree.kind(made) === Kind.Call && behaviourAt(ev, made) ? argument(tree, made, 0) : 0;
  return tree.kind(getter) === Kind.Function ? tree.last(getter) : 0;
}

/** The condition that a switch or a parameter of the route passes a test, or fails it. */
export function conditionOn(ev: Evaluator, read: Node, test: Test, holds: boolean): Condition | undefined {
  const of = switchAt(ev, read);
  if (of) return { kind: 'setting', of, test, holds };
  const isEquality = test.startsWith('=');
  const name = isEquality && !holds ? '' : parameterAt(ev, read);
  return name ? { kind: 'parameter', name, isThere: holds === (isEquality || test === 'truth') } : undefined;
}

/** The condition that `read` is, or is not, `other`. */
export function comparison(ev: Evaluator, read: Node, other: Node, holds: boolean, isLoose = false): Clause {
  const kind = ev.tree.kind(other);
  const isMissing = kind === Kind.Undefined || (kind === Kind.Null && isLoose);
  const text = isMissing ? undefined : constantText(ev, other);
  if (!isMissing && text === undefined) return [];
  if (text !== undefined && isRouteName(ev, read)) return [{ kind: 'route', name: text, holds }];
  const condition = conditionOn(ev, read, isMissing ? (isLoose ? 'nullish' : 'undefined') : `=${text}`, holds);
  return condition ? [condition] : [];
}

function clausesOfSimple(ev: Evaluator, test: Node, holds: boolean, hops: number): Clause[] {
  const { tree } = ev;
  const operator = tree.text(test);
  if (tree.kind(test) === Kind.Binary) {
    if (!/^[=!]==?$/.test(operator)) return [];
    const [left, right] = [test + 1, tree.next(test + 1)];
    const isEqual = holds === operator.startsWith('=');
    const isLoose = operator.length === 2;
    const clauses = [comparison(ev, left, right, isEqual, isLoose), comparison(ev, right, left, isEqual, isLoose)];
    return clauses.filter((clause) => clause.length);
  }
  if (tree.is(test + 1, Kind.Global, 'Boolean') && tree.kind(test) === Kind.Call)
    return clausesOf(ev, argument(tree, test, 0), holds, hops);
  if (tree.kind(test) === Kind.Logical) {
    const lefts = operator === '??' ? [] : clausesOf(ev, test + 1, holds, hops);
    const rights = lefts.length ? clausesOf(ev, tree.last(test), holds, hops) : [];
    return lefts.flatMap((left) => rights.map((right) => [...left, ...right])).slice(0, MOST_CLAUSES);
  }
  const condition = conditionOn(ev, test, 'truth', holds);
  if (condition) return [[condition]];
  const sites = holds && raisesOf(ev, test);
  if (sites) return [[{ kind: 'after', sites }]];
  const meant = hops < MOST_HOPS ? spelledOut(ev, test) : 0;
  return meant ? clausesOf(ev, meant, holds, hops + 1) : [];
}

/** The clauses that all follow from a test's outcome. */
export function clausesOf(ev: Evaluator, whole: Node, outcome: boolean, hops = 0): Clause[] {
  return implied(ev.tree, whole, outcome).flatMap(({ test, holds }) => clausesOfSimple(ev, test, holds, hops));
}
