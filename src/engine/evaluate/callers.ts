// Who calls a function: found by following it forwards, and by checking the reads of the names it is stored under.
import { isReadableName } from '../link/modules.ts';
import { BUILT_IN_METHODS } from '../models/functions.ts';
import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, callOf, methodName, parametersOf, propertyValue } from '../syntax/shapes.ts';
import { mapChoice } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { wholeString } from '../values/text.ts';
import { type Frame, isOpaque, type Lazy, type List, listOf, unknown, type Value } from '../values/value.ts';
import { carriersOf, readsAfter, returnedFrom } from './aliases.ts';
import { behaviourAt } from './behaviours.ts';
import { resultOf } from './calls.ts';
import { classOfConstructor, classOfDescriptors, isConstructor, shapeOf } from './classes.ts';
import { finalValue, generatorIn, isStateMachine } from './coroutines.ts';
import { type Evaluator, NO_ASSUMPTIONS, tabled } from './evaluator.ts';
import { argumentsAt, argumentsInPlace } from './frames.ts';
import { superArguments } from './instances.ts';
import { joinLists, sliceOf } from './lists.ts';
import { glanceAt, namesakesOf, readersOf } from './readers.ts';

export interface Caller {
  /** The Call, the New, or the element that renders it. */
  readonly site: Node;
  /** The function's own frame first, then those of the calls that it came through, such as its factory's. */
  readonly frames: readonly Frame[];
  /** Whether the link rests on a name or a convention, not on evaluation. */
  readonly inferred: boolean;
}

/** One place that the function has reached, and how. */
interface Flow {
  readonly node: Node;
  readonly frames: readonly Frame[];
  readonly inferred: boolean;
  readonly depth: number;
  readonly receiver?: Lazy;
  readonly bound?: readonly Lazy[];
}

function closureOf(value: Value): Frame[] {
  const frames: Frame[] = [];
  const innermost = 'frame' in value ? value.frame : undefined;
  for (let frame = innermost; frame; frame = frame.parent) {
    if (frame.args) frames.push(frame);
  }
  return frames;
}

class Search {
  readonly callers: Caller[] = [];
  private readonly lastStep: number;
  private readonly seen = new Set<string>();

  constructor(
    private readonly ev: Evaluator,
    private readonly fn: Node,
  ) {
    this.lastStep = ev.steps + (ev.origins.isLibrary(fn) ? LIMITS.librarySearchSteps : LIMITS.searchSteps);
  }

  follow(flow: Flow): void {
    const { ev } = this;
    const { tree } = ev;
    const { node } = flow;
    const key = `${node} ${flow.frames.map((frame) => frame.site).join()}`;
    if (!node || this.seen.has(key) || this.seen.size > LIMITS.flowSteps || flow.depth > LIMITS.flowDepth) return;
    this.seen.add(key);
    // Past its budget the search still takes plain calls, which cost nothing.
    if (ev.steps > this.lastStep && !callOf(tree, node) && !carriersOf(ev, node).length) return;
    for (const carrier of carriersOf(ev, node)) this.follow({ ...flow, node: carrier });
    const parent = tree.parent(node);
    switch (tree.kind(parent)) {
      case Kind.Call:
      case Kind.New:
        if (node === parent + 1) this.add(flow, parent, () => argumentsAt(ev, parent, undefined));
        else if (tree.kind(parent + 1) !== Kind.Function) this.followArgument(flow, parent);
        break;
      case Kind.Member:
        this.followIndirectCall(flow, parent);
        break;
      case Kind.Property:
        if (node === parent + 1) this.followProperty(flow, parent);
        break;
      case Kind.Assign:
        if (node === parent + 1) break;
        if (tree.kind(parent + 1) === Kind.Member) this.followName(flow, tree.text(parent + 1));
        else if (tree.kind(parent + 1) === Kind.Index) this.followKey(flow, tree.last(parent + 1));
        break;
      case Kind.Array:
        this.followTuple(flow, parent);
        break;
      case Kind.Class:
        this.followSubclass(flow, parent);
        break;
      default:
        this.followResult(flow, node, (site) => [site]);
    }
  }

  private add(flow: Flow, site: Node, given: () => List, receiver = flow.receiver): void {
    const { ev } = this;
    const { bound } = flow;
    const args = bound ? (): List => ({ ...given(), items: [...bound, ...given().items] }) : given;
    const isMethodCall = ev.tree.kind(site + 1) === Kind.Member && flow.node === site + 1;
    const self = receiver ?? (isMethodCall ? (): Value => ev.valueOf(site + 2) : undefined);
    const own: Frame = { fn: this.fn, parent: undefined, args, receiver: self, site, caller: undefined };
    this.callers.push({ site, frames: [own, ...flow.frames], inferred: flow.inferred });
  }

  private followIndirectCall(flow: Flow, member: Node): void {
    const { ev } = this;
    const call = callOf(ev.tree, member);
    if (!call) return;
    const args = (): List => argumentsAt(ev, call, undefined);
    const receiver = (): Value => ev.valueOf(argument(ev.tree, call, 0));
    const name = ev.tree.text(member);
    if (name === 'call') this.add(flow, call, () => joinLists([sliceOf(args(), 1)], call, undefined), receiver);
    if (name === 'apply')
      this.add(flow, call, () => joinLists([ev.valueOf(argument(ev.tree, call, 1))], call, undefined), receiver);
    if (name === 'bind') this.follow({ ...flow, node: call, receiver, bound: args().items.slice(1) });
  }

  /** The function, or something that holds it, is returned: go on at each call of the function that returns it. */
  private followResult(flow: Flow, returned: Node, next: (site: Node) => Node[]): void {
    const { ev } = this;
    const maker = returnedFrom(ev, returned);
    if (!maker || callOf(ev.tree, maker)) return;
    const getter = ev.tree.parent(maker);
    if (ev.tree.kind(getter) === Kind.Property && ev.tree.has(getter, Flag.Getter))
      return this.followName(flow, ev.tree.text(getter));
    const through = flow.frames.find((frame) => frame.fn === maker);
    const callers = through ? [{ site: through.site, frames: [], inferred: false }] : callersOf(ev, maker);
    for (const { site, frames, inferred } of callers) {
      for (const node of next(site)) {
        this.follow({
          ...flow,
          node,
          frames: [...flow.frames, ...frames],
          inferred: flow.inferred || inferred,
          depth: flow.depth + 1,
        });
      }
    }
  }

  /** `return [value, setValue]` */
  private followTuple(flow: Flow, array: Node): void {
    const { tree } = this.ev;
    const position = tree.position(flow.node);
    if (tree.size(array) > 200) return;
    this.followResult(flow, array, (site) => {
      const pattern = tree.first(tree.parent(site));
      return tree.kind(pattern) === Kind.ArrayPattern ? readsAfter(this.ev, tree.child(pattern, position)) : [];
    });
  }

  private followSubclass(flow: Flow, subclass: Node): void {
    const { ev } = this;
    const { initialiser } = shapeOf(ev, subclass);
    if (initialiser) this.add(flow, initialiser, () => superArguments(ev, initialiser, undefined) ?? listOf([]));
    else this.follow({ ...flow, node: subclass });
  }

  private followArgument(flow: Flow, call: Node): void {
    const { ev } = this;
    const { tree } = ev;
    const position = tree.position(flow.node) - 1;
    const behaviour = behaviourAt(ev, call);
    const given = argumentsAt(ev, call, undefined);
    if (behaviour === 'element') {
      if (position === 0) this.add(flow, call, () => ({ ...given, items: given.items.slice(1, 2) }));
      return;
    }
    if (behaviour === 'run') return this.add(flow, call, () => listOf([]));
    if (position === 2 && tree.kind(argument(tree, call, 1)) === Kind.String) {
      return this.followName(flow, tree.text(argument(tree, call, 1)));
    }
    if (isStateMachine(ev, tree.enclosing(call, Kind.Function)) && finalValue(ev, call) === flow.node) return;
    if (generatorIn(ev, flow.node) && position > 1) {
      return this.add(flow, call, () => joinLists([ev.valueOf(argument(tree, call, 1))], call, undefined));
    }
    if (behaviour || generatorIn(ev, flow.node) || isConstructor(ev, this.fn))
      return this.follow({ ...flow, node: call });
    const inPlace =
      argumentsInPlace(ev, flow.node, undefined) && ((): List => argumentsInPlace(ev, flow.node, undefined)!);
    if (inPlace) return this.add(flow, call, inPlace);
    const before = this.callers.length;
    this.followParameter(flow, call, position, (parameter) => readsAfter(ev, parameter));
    if (this.callers.slice(before).some((caller) => !isForwarding(ev, caller.site))) return;
    // Code that we could not follow: it wraps the function, as `debounce` does, or calls it with a key, as SWR does.
    this.callers.length = before;
    if (tree.kind(call) !== Kind.Call || tree.kind(tree.parent(call)) === Kind.Block) return;
    // redux-saga: `yield call(load, id)`
    const isYielded =
      tree.kind(tree.parent(call)) === Kind.Await || isStateMachine(ev, tree.enclosing(call, Kind.Function));
    if (position === 0 && isYielded && given.items.length > 1) {
      return this.add({ ...flow, inferred: true }, call, () => ({ ...given, items: given.items.slice(1) }));
    }
    this.follow({ ...flow, node: call, inferred: true, depth: flow.depth + 1 });
    if (position === 1 && (!methodName(tree, call) || ev.bindings.of(call + 1))) {
      this.add(flow, call, () => ({ ...listOf([], call), items: [() => keyAt(ev, call)], rest: unknown(call) }));
    }
  }

  /** Goes on inside the function that a call passes something to. */
  private followParameter(flow: Flow, call: Node, position: number, next: (parameter: Node) => Node[]): void {
    const { ev } = this;
    const isElement = behaviourAt(ev, call) === 'element';
    for (const callee of glanceAt(ev, isElement ? argument(ev.tree, call, 0) : call + 1)) {
      if (callee.kind !== 'function' || (ev.origins.isLibrary(callee.node) && !ev.origins.isLibrary(this.fn))) continue;
      const fn = ev.tree.kind(callee.node) === Kind.Class ? shapeOf(ev, callee.node).initialiser : callee.node;
      if (!fn || flow.frames.some((frame) => frame.fn === fn)) continue;
      const skipped = isElement ? 1 : 0;
      const parameter = parametersOf(ev.tree, fn)[position - skipped] ?? 0;
      const args = (): List => joinLists([sliceOf(argumentsAt(ev, call, undefined), skipped)], call, undefined);
      const frame: Frame = { fn, parent: undefined, args, receiver: undefined, site: call, caller: undefined };
      const frames = [...flow.frames, frame, ...closureOf(callee)];
      for (const node of next(ev.tree.kind(parameter) === Kind.Default ? parameter + 1 : parameter)) {
        this.follow({ ...flow, node, frames, depth: flow.depth + 2 });
      }
    }
  }

  private followProperty(flow: Flow, property: Node): void {
    const { ev } = this;
    const { tree } = ev;
    const holder = tree.parent(property);
    if (tree.has(property, Flag.Computed)) return this.followKey(flow, tree.last(property));
    const name = tree.text(property);
    // A class is stored to be injected or rendered, not to be called.
    if (name === 'constructor' || classOfConstructor(ev, this.fn) !== this.fn) return;
    if (name === 'value' && classOfDescriptors(ev, tree.parent(holder)))
      return this.followName(flow, tree.text(holder + 2));
    if (name === 'mutationFn') return ['mutate', 'mutateAsync'].forEach((alias) => this.followName(flow, alias));
    if (name === 'queryFn') {
      // Without a key beside it, it is the default for every query that has no function of its own.
      const keyed = tree.named('queryKey', Kind.Property).map((key) => tree.parent(key));
      const queries = keyed.includes(holder)
        ? [holder]
        : keyed.filter(
            (object) =>
              tree.kind(object) === Kind.Object &&
              !propertyValue(tree, object, 'queryFn') &&
              !methodName(tree, tree.parent(object)).endsWith('Queries'),
          );
      for (const query of queries) this.add(flow, query, () => listOf([ev.valueOf(query)]));
      return;
    }
    const before = this.callers.length;
    const call = tree.parent(holder);
    if (tree.kind(call) === Kind.Call && holder !== call + 1) {
      this.followParameter(flow, call, tree.position(holder) - 1, (parameter) => readersOf(ev, parameter, name));
    }
    if (this.callers.length === before) this.followName(flow, name);
  }

  private followKey(flow: Flow, key: Node): void {
    const { ev } = this;
    const names = glanceAt(ev, key).flatMap((one) => wholeString(one) ?? []);
    if (!ev.origins.isLibrary(key)) for (const name of names) this.followName(flow, name);
  }

  /** The function is stored under a name: go on at each read of that name that gives the same thing. */
  private followName(flow: Flow, name: string): void {
    const { ev } = this;
    if (ev.origins.isLibrary(flow.node) && ev.tree.named(name).length > LIMITS.libraryNamesakes) return;
    const stored = glanceAt(ev, flow.node).filter((value) => !isOpaque(value) || value.kind === 'application');
    const { byValue, unresolved, definitions } = namesakesOf(ev, name);
    const depth = flow.depth + 1;
    for (const { reads, value } of stored.flatMap((one) => byValue.get(one.node) ?? [])) {
      const closure = closureOf(value);
      if (closure.some((frame) => flow.frames.some((other) => other.fn === frame.fn && other.site !== frame.site)))
        continue;
      for (const node of reads) this.follow({ ...flow, node, frames: [...flow.frames, ...closure], depth });
    }
    // The last resort: nothing else in the input has this name.
    if (definitions > 1 || !isReadableName(name) || name.length < 5 || BUILT_IN_METHODS.has(name)) return;
    for (const node of unresolved) this.follow({ ...flow, node, inferred: true, depth });
  }
}

/** `fn.apply(this, args)` in a wrapper, where the arguments are often kept in a variable that we cannot follow. */
function isForwarding({ tree }: Evaluator, call: Node): boolean {
  return methodName(tree, call) === 'apply' || tree.kind(tree.last(call)) === Kind.Spread;
}

/** SWR's key: a value, or a function that gives one. */
function keyAt(ev: Evaluator, call: Node): Value {
  return mapChoice(ev.valueOf(argument(ev.tree, call, 0)), (key) =>
    key.kind === 'function' ? resultOf(ev, key) : key,
  );
}

/** Every place that calls a Function, or builds a class whose constructor it is. */
export const callersOf = tabled(
  (ev, fn: Node): readonly Caller[] =>
    ev.assuming(NO_ASSUMPTIONS, () => {
      const search = new Search(ev, fn);
      search.follow({ node: classOfConstructor(ev, fn), frames: [], inferred: false, depth: 0 });
      return search.callers;
    }),
  [],
);
