// What is assigned to the members of an object after it is made.
import { Kind, type Node } from '../syntax/kinds.ts';
import { choose, loosen, negationOf, orElse } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { type Frame, isNullish, type Value } from '../values/value.ts';
import { changesTo } from './aliases.ts';
import { conditionsAt } from './conditions.ts';
import type { Evaluator } from './evaluator.ts';
import { frameAround, roundsOf } from './frames.ts';
import { evaluateSum } from './operators.ts';
import { keyName, spreadMember } from './objects.ts';

/** The frame in which `x[key] = …` writes a name, if it does: inside `verbs.forEach(…)` there is one for each verb. */
function keyedAs(ev: Evaluator, target: Node, outer: Frame | undefined, name: string): [Node, Frame | undefined][] {
  const frame = frameAround(ev, outer, target);
  const writesName = (one: Frame | undefined): boolean => keyName(ev.briefly(ev.tree.last(target), one)) === name;
  return [frame, ...roundsOf(ev, ev.tree.enclosing(target, Kind.Function), frame)]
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
