// What is assigned to the members of an object after it is made.

import { groupBy } from '../spec/grouping.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { argument } from '../syntax/shapes.ts';
import { choose, loosen, negationOf, orElse } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { isNullish, type Frame, type Value } from '../values/value.ts';
import { changesTo } from './aliases.ts';
import { callersOf } from './callers.ts';
import { conditionsAt } from './conditions.ts';
import { tabled, type Evaluator } from './evaluator.ts';
import { frameAround, frameOf, roundsOf } from './frames.ts';
import { keyName, spreadMember } from './objects.ts';
import { evaluateSum } from './operators.ts';

/** The calls of the function around `x[parameter] = …`, by the string that each gives for the key. */
const registrations = tabled((ev, target: Node): Map<string, Frame[]> => {
  const { tree, bindings } = ev;
  const parameter = bindings.declaration(bindings.of(tree.last(target)));
  const fn = tree.parent(parameter);
  const isStored = tree.kind(fn) === Kind.Function && bindings.owner(bindings.of(tree.next(target))) === fn;
  const callers = isStored ? callersOf(ev, fn) : [];
  return groupBy(
    callers.map(({ frames }) => frames[0]!),
    ({ site }) => tree.text(argument(tree, site, tree.position(parameter))),
  );
}, new Map());

/** The frame in which `x[key] = …` writes a name, if it does: inside `verbs.forEach(…)` there is one for each verb. */
function keyedAs(ev: Evaluator, target: Node, outer: Frame | undefined, name: string): [Node, Frame | undefined][] {
  const frame = frameAround(ev, outer, target);
  const writesName = (one: Frame | undefined): boolean => keyName(ev.briefly(ev.tree.last(target), one)) === name;
  const fn = ev.tree.enclosing(target, Kind.Function);
  // A registry: `function register(name,entry){table[name]=entry}`.
  const isRegistry =
    !frameOf(fn, frame) && ev.bindings.owner(ev.bindings.of(ev.tree.last(target))) === fn && !ev.origins.isProven(fn);
  return [frame, ...roundsOf(ev, fn, frame), ...(isRegistry ? (registrations(ev, target).get(name) ?? []) : [])]
    .filter(writesName)
    .slice(0, 1)
    .map((one) => [target, one]);
}

/** A member's first value, joined with what is assigned to it later. */
export function withWrites(
  ev: Evaluator,
  made: Node,
  frame: Frame | undefined,
  name: string,
  first: () => Value,
): Value {
  const { tree } = ev;
  const { writes, computed, assigned } = changesTo(ev, made);
  const keyed =
    writes.has(name) || computed.length > LIMITS.writes
      ? []
      : computed.flatMap((target) => keyedAs(ev, target, frame, name));
  const targets = writes.get(name) ?? keyed.map(([target]) => target);
  const merged = assigned
    .slice(0, LIMITS.writes)
    .reduce(
      (earlier, source) => () =>
        orElse(spreadMember(ev, ev.valueOf(source, frameAround(ev, frame, source)), name, source), earlier),
      first,
    );
  if (!targets.length) return merged();
  const home = tree.enclosing(made, Kind.Function);
  const from = (at: number): Value => {
    const target = targets[at];
    if (!target || targets.length - at > LIMITS.writes) return merged();
    const assignment = tree.parent(target);
    const own = keyed[at]?.[1] ?? frameAround(ev, frame, target);
    const isLocal = tree.enclosing(target, Kind.Function) === home;
    const when = isLocal ? conditionsAt(ev, assignment, own) : [];
    if (!when) return from(at - 1);
    const written = ev.valueOf(tree.next(target), own);
    const value = tree.text(assignment) === '+=' ? evaluateSum([from(at - 1), written], assignment) : written;
    if (isLocal && !when.length && tree.text(assignment) !== '||=' && tree.text(assignment) !== '??=') return value;
    const earlier = from(at - 1);
    return choose([
      { value, when },
      { value: isLocal || isNullish(earlier) ? earlier : loosen(earlier, target), when: negationOf(when) },
    ]);
  };
  // `x.url = base + x.url` reads the member that it is about to replace.
  return ev.once(targets[0]!, () => from(targets.length - 1), merged);
}
