import { BASE_OPTIONS } from '../models/functions.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, propertyValue, returnsOf } from '../syntax/shapes.ts';
import { alternativesOf, choose, either, mapChoice, preferring } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { globalPath } from '../values/terms.ts';
import {
  isNullish,
  isOpaque,
  listOf,
  numberOf,
  UNDEFINED,
  unknown,
  type Application,
  type Frame,
  type FunctionValue,
  type Lazy,
  type List,
  type Option,
  type Value,
} from '../values/value.ts';
import { changesTo } from './aliases.ts';
import { behaviourAt, behaviourOfFunction, polyfilledMethod } from './behaviours.ts';
import { isDescriptorList } from './classes.ts';
import { conditionsAt } from './conditions.ts';
import { finalValue, generatorIn, isSentCall, stateMachineIn } from './coroutines.ts';
import { tabled, type Evaluator } from './evaluator.ts';
import { argumentsAt } from './frames.ts';
import { callGlobal } from './globals.ts';
import { angularService } from './injection.ts';
import { inheritedMember, instantiate } from './instances.ts';
import { callListMethod, joinLists, sliceOf } from './lists.ts';
import { memberOf } from './members.ts';
import { behave, cellAt } from './modelled.ts';
import { privateUseAt } from './private-fields.ts';
import { callStringMethod, testsWholeUrl } from './strings.ts';

const MOST_CALLEES = 8;

const returnedBy = tabled((ev, fn: Node): Node[] => returnsOf(ev.tree, fn));

function application(callee: Value, args: List, node: Node, frame: Frame | undefined): Application {
  return { kind: 'application', callee, args, node, frame };
}

/** What compilers wrap around a function or a class, told by the arguments alone. */
function evaluateLowered(ev: Evaluator, call: Node, frame: Frame | undefined): Value | undefined {
  const { tree } = ev;
  const field = privateUseAt(ev, call);
  if (field)
    return field.value
      ? ev.valueOf(field.value, frame)
      : memberOf(ev, ev.valueOf(field.owner, frame), field.name, call);
  const last = tree.last(call);
  const machine = stateMachineIn(ev, call);
  if (machine)
    return either(
      returnedBy(ev, machine)
        .flatMap((node) => finalValue(ev, node) || [])
        .map((node) => ev.valueOf(node, frame)),
    );
  if (isSentCall(ev, call)) return ev.valueOf(call + 1, frame);
  if (isDescriptorList(ev, last)) return ev.valueOf(argument(tree, call, 0), frame);
  const generator = last === call + 1 ? 0 : generatorIn(ev, last);
  if (!generator) return undefined;
  const fn = ev.valueOf(generator, frame);
  if (tree.position(last) < 3) return tree.position(last) === 1 ? fn : undefined;
  // `run(this, arguments, function*(){…})`
  return invoke(ev, fn, joinLists([ev.valueOf(argument(tree, call, 1), frame)], call, frame), call, frame);
}

/** A call whose result we know by its options, whatever the library does inside: an HTTP client, a mutation. */
function isKnownByOptions({ tree }: Evaluator, call: Node): boolean {
  const options = argument(tree, call, 0);
  if (tree.kind(options) !== Kind.Object) return false;
  const makesClient = tree.is(call + 1, Kind.Member, 'create') || tree.is(call + 1, Kind.Member, 'extend');
  const keys = makesClient ? [...BASE_OPTIONS, 'hooks', 'onRequest'] : ['mutationFn', 'queryFn', 'queryKey'];
  return keys.some((key) => propertyValue(tree, options, key));
}

export function evaluateCall(ev: Evaluator, call: Node, frame: Frame | undefined): Value {
  const { tree } = ev;
  const callee = call + 1;
  const isNew = tree.kind(call) === Kind.New;
  const special = isNew ? undefined : (evaluateLowered(ev, call, frame) ?? angularService(ev, call));
  if (special) return special;
  const args = argumentsAt(ev, call, frame);
  const behaviour = behaviourAt(ev, call);
  let result: Value;
  if (behaviour) {
    result =
      behave(ev, behaviour, args, call, frame) ??
      application({ kind: 'global', name: behaviour, node: callee }, args, call, frame);
  } else if (isNew) {
    result = mapChoice(usableCallees(ev.valueOf(callee, frame)), (of) =>
      of.kind === 'function' ? instantiate(ev, of, args, call) : invoke(ev, of, args, call, frame),
    );
  } else if (tree.kind(callee) === Kind.Member && !ev.bindings.of(callee)) {
    const receiver = preferring(ev.valueOf(callee + 1, frame), (value) => !isNullish(value));
    result = mapChoice(receiver, (one) =>
      isKnownByOptions(ev, call)
        ? application({ kind: 'read', of: one, name: tree.text(callee), node: callee }, args, call, frame)
        : callMethod(ev, one, tree.text(callee), args, call),
    );
  } else if (isKnownByOptions(ev, call)) result = application(ev.valueOf(callee, frame), args, call, frame);
  else result = invoke(ev, ev.valueOf(callee, frame), args, call, frame);
  return mapChoice(result, (value) => (value.node === call ? value : asChangedAfter(ev, value, call, frame)));
}

/** What a factory made, with what its caller then stores in it. */
function asChangedAfter(ev: Evaluator, made: Value, call: Node, frame: Frame | undefined): Value {
  if (made.kind === 'cell') return cellAt(ev, made, call, frame);
  const isFresh = (made.kind === 'object' || made.kind === 'merged') && made.frame?.site === call;
  return isFresh && changesTo(ev, call).writes.size ? { kind: 'merged', parts: [() => made], node: call, frame } : made;
}

function usableCallees(callee: Value): Value {
  const usable = preferring(callee, (value) => value.kind !== 'literal');
  return usable.kind === 'choice' ? choose(usable.options.slice(0, MOST_CALLEES)) : usable;
}

/** `fn.call(…)`, `fn.apply(…)` and `fn.bind(…)` */
function callIndirectly(ev: Evaluator, fn: Value, name: string, args: List, node: Node): Value {
  const receiver = args.items[0] ?? ((): Value => UNDEFINED);
  if (name === 'bind') {
    return fn.kind === 'function'
      ? { ...fn, receiver, boundArgs: [...(fn.boundArgs ?? []), ...args.items.slice(1)] }
      : fn;
  }
  const given = name === 'call' ? sliceOf(args, 1) : (args.items[1]?.() ?? UNDEFINED);
  // `Array.prototype.slice.call(arguments,1)` and `[].slice.call(arguments,1)`
  if (fn.kind === 'read' && (fn.of.kind === 'list' || globalPath(fn.of) === 'Array.prototype')) {
    const rest = joinLists([given], node, args.frame);
    if (fn.name === 'slice') return sliceOf(receiver(), numberOf(rest.items[0]?.() ?? UNDEFINED) ?? 0);
    return mapChoice(receiver(), (one) => callMethod(ev, one, fn.name, rest, node));
  }
  return invoke(ev, fn, joinLists([given], node, args.frame), node, args.frame, receiver);
}

function callBuiltinMethod(ev: Evaluator, receiver: Value, name: string, args: List, node: Node): Value | undefined {
  const callable = receiver.kind === 'function' || receiver.kind === 'native' || isOpaque(receiver);
  if (callable && (name === 'call' || name === 'apply' || name === 'bind'))
    return callIndirectly(ev, receiver, name, args, node);
  if (name === 'then')
    return args.items[0]
      ? invoke(ev, args.items[0](), { ...args, items: [() => receiver] }, node, args.frame)
      : receiver;
  if (name === 'catch' || name === 'finally' || name === 'toPromise' || name === 'asReadonly') return receiver;
  if (receiver.kind === 'regex' && name === 'test')
    return testsWholeUrl(receiver, args.items[0]?.() ?? UNDEFINED, node);
  if (receiver.kind === 'list') return callListMethod(ev, receiver, name, args, node);
  return receiver.kind === 'literal' || receiver.kind === 'text' || isOpaque(receiver)
    ? callStringMethod(receiver, name, args, node)
    : undefined;
}

function callMethod(ev: Evaluator, receiver: Value, name: string, args: List, node: Node): Value {
  if (receiver.kind === 'cell' && name !== 'asReadonly')
    return mapChoice(receiver.content(), (one) => callMethod(ev, one, name, args, node));
  const builtin = callBuiltinMethod(ev, receiver, name, args, node);
  if (builtin) return builtin;
  const home = ev.tree.kind(node + 2) === Kind.Super ? ev.tree.enclosing(node, Kind.Class) : 0;
  const inherited =
    home &&
    receiver.kind === 'instance' &&
    inheritedMember(ev, receiver, { kind: 'function', node: home, frame: undefined }, name);
  return invoke(ev, inherited || memberOf(ev, receiver, name, node + 1), args, node, args.frame, () => receiver);
}

export function frameFor(fn: FunctionValue, args: List, site: Node, caller: Frame | undefined, receiver?: Lazy): Frame {
  const all = fn.boundArgs?.length ? { ...args, items: [...fn.boundArgs, ...args.items] } : args;
  return { fn: fn.node, parent: fn.frame, args: () => all, receiver: fn.receiver ?? receiver, site, caller };
}

function enter(
  ev: Evaluator,
  fn: FunctionValue,
  args: List,
  node: Node,
  caller: Frame | undefined,
  receiver?: Lazy,
): Value | undefined {
  const method = polyfilledMethod(ev, fn.node);
  if (method) return mapChoice(args.items[0]?.() ?? UNDEFINED, (of) => ({ kind: 'read', of, name: method, node }));
  const behaviour = behaviourOfFunction(ev, fn.node);
  if (behaviour) return behave(ev, behaviour, args, node, caller);
  let depth = 0;
  for (let outer = caller; outer; outer = outer.caller) {
    if (++depth > LIMITS.callDepth || outer.fn === fn.node) return undefined;
  }
  const frame = frameFor(fn, args, node, caller, receiver);
  const returns = returnedBy(ev, fn.node);
  if (returns.length > LIMITS.options) return undefined;
  const options: Option[] = [];
  for (const returned of returns) {
    const when = returns.length > 1 ? conditionsAt(ev, returned, frame) : [];
    if (!when) continue;
    options.push({ value: ev.valueOf(returned, frame), when });
    // A `case` that is known to match makes the returns after it unreachable.
    if (!when.length && ev.tree.kind(ev.tree.parent(ev.tree.parent(returned))) === Kind.Case) break;
  }
  const result = choose(options);
  return alternativesOf(result).every((value) => value.kind === 'unknown') ? undefined : result;
}

/** The result of calling a value. */
export function invoke(
  ev: Evaluator,
  callee: Value,
  args: List,
  node: Node,
  frame: Frame | undefined,
  receiver?: Lazy,
): Value {
  return mapChoice(usableCallees(callee), (fn) =>
    ev.step(node, () => {
      const call = application(fn, args, node, frame);
      switch (fn.kind) {
        case 'function':
          return (ev.tree.kind(fn.node) === Kind.Function && enter(ev, fn, args, node, frame, receiver)) || call;
        case 'native':
          return fn.run(args);
        case 'cell':
          return mapChoice(fn.content(), (content) =>
            content.kind === 'function' ? invoke(ev, content, args, node, frame) : content,
          );
        // webpack's `n.bind(n,12)` is linked to its module.
        case 'module':
          return fn;
        case 'global':
          return callGlobal(ev, fn.name, call) ?? call;
        case 'read':
          return callGlobal(ev, globalPath(fn), call) ?? callBuiltinMethod(ev, fn.of, fn.name, args, node) ?? call;
        default:
          return call;
      }
    }),
  );
}

/** The result of calling a value with arguments that are not known. */
export function resultOf(ev: Evaluator, callee: Value, node: Node = callee.node): Value {
  return invoke(ev, callee, { ...listOf([], node), rest: unknown(node) }, node, undefined);
}
