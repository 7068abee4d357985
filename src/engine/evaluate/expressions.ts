import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { concat } from '../values/text.ts';
import { literal, unknown, type Frame, type Value } from '../values/value.ts';
import { evaluateCall } from './calls.ts';
import { awaitedBefore } from './coroutines.ts';
import type { Evaluator } from './evaluator.ts';
import { isExtension } from './extensions.ts';
import { argumentsOf } from './frames.ts';
import { evaluateGlobal } from './globals.ts';
import { evaluateArray } from './lists.ts';
import { markedClass } from './marked.ts';
import { elementAt, memberOf } from './members.ts';
import { withStartUpWrites } from './namespaces.ts';
import { evaluateBinary, evaluateConditional, evaluateLogical, evaluateSum, evaluateUnary } from './operators.ts';
import { evaluateThis } from './receivers.ts';
import { firstAnswer } from './semantics.ts';
import { evaluateVariable, valueOfTarget } from './variables.ts';

export function evaluate(ev: Evaluator, node: Node, frame: Frame | undefined): Value {
  const { tree } = ev;
  if (tree.has(node, Flag.Linked)) return evaluateVariable(ev, node, frame);
  switch (tree.kind(node)) {
    case Kind.Name:
      return tree.has(node, Flag.Target) ? valueOfTarget(ev, node, frame) : evaluateVariable(ev, node, frame);
    case Kind.Number:
      return literal(tree.number(node), node);
    case Kind.True:
    case Kind.False:
      return literal(tree.kind(node) === Kind.True, node);
    case Kind.Null:
      return literal(null, node);
    case Kind.Undefined:
    case Kind.Empty:
    case Kind.Return:
      return literal(undefined, node);
    case Kind.Regex:
      return { kind: 'regex', source: tree.text(node), node };
    case Kind.Global:
      return tree.text(node) === 'arguments' ? argumentsOf(ev, node, frame) : evaluateGlobal(ev, tree.text(node), node);
    case Kind.Member: {
      const awaited = awaitedBefore(ev, node);
      if (awaited) return ev.valueOf(awaited, frame);
      return withStartUpWrites(ev, node, memberOf(ev, ev.valueOf(node + 1, frame), tree.text(node), node));
    }
    case Kind.Index:
      return elementAt(ev, ev.valueOf(node + 1, frame), ev.valueOf(tree.last(node), frame), node);
    case Kind.Call:
    case Kind.New:
      if (isExtension(ev, node)) return { kind: 'function', node, frame };
      return ev.remember(
        node,
        frame,
        () => firstAnswer(ev, (one) => one.resultAt?.(ev, node, frame)) ?? evaluateCall(ev, node, frame),
      );
    case Kind.Template:
      return concat(piecesOf(ev, node, frame), node);
    case Kind.Tagged:
      return ev.valueOf(tree.last(node), frame);
    case Kind.Sum:
      return evaluateSum(piecesOf(ev, node, frame), node);
    case Kind.Object:
      return { kind: 'object', node, frame };
    case Kind.Array:
      return evaluateArray(ev, node, frame);
    case Kind.Function:
    case Kind.Class:
      return markedClass(ev, node) ?? { kind: 'function', node, frame };
    case Kind.Conditional:
      return evaluateConditional(ev, node, frame);
    case Kind.Logical:
      return evaluateLogical(ev, node, frame);
    case Kind.Binary:
      return evaluateBinary(tree.text(node), ev.valueOf(node + 1, frame), ev.valueOf(tree.last(node), frame), node);
    case Kind.Unary:
      return evaluateUnary(tree.text(node), ev.valueOf(node + 1, frame), node);
    case Kind.Assign:
      return tree.text(node) === '+=' && tree.kind(node + 1) === Kind.Name
        ? valueOfTarget(ev, node + 1, frame)
        : ev.valueOf(tree.last(node), frame);
    // A promise reads as what it resolves to.
    case Kind.Await:
    case Kind.Sequence:
      return ev.valueOf(tree.last(node), frame);
    case Kind.This:
    case Kind.Super:
      return evaluateThis(ev, node, frame);
    case Kind.Meta:
      return { kind: 'global', name: 'import.meta', node };
    case Kind.Import:
      return unknown(node, 'missing-chunk');
    default:
      return unknown(node);
  }
}

/** The first piece of a string is often its base. The later ones are mostly ids, which are not worth following far. */
function piecesOf(ev: Evaluator, node: Node, frame: Frame | undefined): Value[] {
  return ev.tree.children(node).map((part, index) => (index ? ev.briefly(part, frame) : ev.valueOf(part, frame)));
}
