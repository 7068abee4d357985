import { guardsOf } from '../syntax/guards.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { optionsOf, together, truthOf } from '../values/choice.ts';
import { keyOf } from '../values/terms.ts';
import { type Condition, type Frame, isOpaque, type Value } from '../values/value.ts';
import { isStateMachineCase } from './coroutines.ts';
import type { Evaluator } from './evaluator.ts';
import { evaluateBinary } from './operators.ts';

const MOST_GUARDS = 6;

/** The same for two tests that are written alike over the same variables. */
function writtenKey(ev: Evaluator, test: Node): string {
  const { tree, bindings } = ev;
  if (tree.size(test) > 12) return `@${test}`;
  let key = '';
  for (let node = test; node < tree.after(test); node++) {
    key += `${tree.kind(node)}${bindings.of(node) || tree.text(node) || (tree.kind(node) === Kind.Number ? tree.number(node) : '')},`;
  }
  return key;
}

/** What must hold for a test, whose value is given, to come out one way. */
export function conditionsFor(ev: Evaluator, test: Node, value: Value, holds: boolean): readonly Condition[] {
  if (value.kind === 'operation' && value.operator === '!') {
    return conditionsFor(ev, ev.tree.is(test, Kind.Unary, '!') ? test + 1 : test, value.operands[0]!, !holds);
  }
  if (isOpaque(value)) return [{ key: keyOf(value), branch: holds, subject: value }];
  if (ev.tree.is(test, Kind.Unary, '!')) return [{ key: writtenKey(ev, test + 1), branch: !holds, subject: value }];
  const own: Condition[] = [{ key: writtenKey(ev, test), branch: holds, subject: value }];
  const possible = optionsOf(value).filter((option) => truthOf(option.value) !== !holds);
  return (possible.length === 1 && together(possible[0]!.when, own)) || own;
}

/** The conditions under which a node runs, or undefined if it cannot. Guards around `within` are left out. */
export function conditionsAt(
  ev: Evaluator,
  node: Node,
  frame: Frame | undefined,
  within: Node = 0,
): readonly Condition[] | undefined {
  let all: readonly Condition[] | undefined = [];
  for (const { test, holds, equals } of guardsOf(ev.tree, node, within).slice(0, MOST_GUARDS)) {
    if (equals && isStateMachineCase(ev, ev.tree.parent(equals))) continue;
    const tested = ev.briefly(test, frame);
    const own = equals ? caseConditions(ev, tested, equals, frame) : testConditions(ev, test, tested, holds);
    all = own && together(all, own);
    if (!all) return undefined;
  }
  return all;
}

function testConditions(ev: Evaluator, test: Node, value: Value, holds: boolean): readonly Condition[] | undefined {
  const truth = truthOf(value);
  if (truth === undefined) return conditionsFor(ev, test, value, holds);
  return truth === holds ? [] : undefined;
}

function caseConditions(ev: Evaluator, tested: Value, label: Node, frame: Frame | undefined): Condition[] | undefined {
  const { tree } = ev;
  const branch = tree.parent(label);
  // `case "a": case "b": …` runs for either.
  const labels = [label];
  for (let empty = branch - 2; tree.kind(empty) === Kind.Case && tree.size(empty) === 2; empty -= 2)
    labels.push(empty + 1);
  const truths = labels.map((one) => truthOf(evaluateBinary('===', tested, ev.valueOf(one, frame), one)));
  if (truths.includes(true)) return [];
  if (!truths.includes(undefined)) return undefined;
  return [{ key: `switch${tree.parent(branch)}`, branch, subject: tested }];
}
