// Who calls a function: found by following it forwards, and by checking the reads of the names it is stored under.

import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, callOf } from '../syntax/shapes.ts';
import { LIMITS } from '../values/limits.ts';
import { listOf, type Frame, type Lazy, type List, type Value } from '../values/value.ts';
import { carriersOf, readsAfter, returnedFrom } from './aliases.ts';
import { classOfConstructor, shapeOf } from './classes.ts';
import { NO_ASSUMPTIONS, tabled, type Evaluator } from './evaluator.ts';
import { isExtension } from './extensions.ts';
import { followArgument } from './flow-into-calls.ts';
import { followKey, followName, followProperty } from './flow-under-names.ts';
import { argumentsAt } from './frames.ts';
import { superArguments } from './instances.ts';
import { joinLists, sliceOf } from './lists.ts';

export interface Caller {
  /** The Call, the New, or the element that renders it. */
  readonly site: Node;
  /** The function's own frame first, then those of the calls that it came through, such as its factory's. */
  readonly frames: readonly Frame[];
  /** Whether the link rests on a name or a convention, not on evaluation. */
  readonly inferred: boolean;
}

/** One place that the function has reached, and how. */
export interface Flow {
  readonly node: Node;
  readonly frames: readonly Frame[];
  readonly inferred: boolean;
  readonly depth: number;
  readonly receiver?: Lazy;
  readonly bound?: readonly Lazy[];
}

/** The functions whose search for callers was ended by a limit. */
export const cutSearches = tabled((_, __: undefined): Set<Node> => new Set());

/** Gathers the callers of one function. */
export class Search {
  readonly callers: Caller[] = [];
  private readonly lastStep: number;
  private readonly mostPlaces: number;
  private readonly seen = new Set<string>();

  constructor(
    readonly ev: Evaluator,
    readonly fn: Node,
  ) {
    const inLibrary = ev.origins.isLibrary(fn);
    this.lastStep = ev.steps + (inLibrary ? LIMITS.librarySearchSteps : LIMITS.searchSteps);
    this.mostPlaces = inLibrary ? LIMITS.libraryFlowSteps : LIMITS.flowSteps;
  }

  follow(flow: Flow): void {
    const { ev } = this;
    const { tree } = ev;
    const { node } = flow;
    const key = `${node} ${flow.frames.map((frame) => frame.site).join()}`;
    if (!node || this.seen.has(key)) return;
    // Past its budget of steps the search still takes plain calls, which cost nothing.
    const isSpent = ev.steps > this.lastStep && !callOf(tree, node) && !carriersOf(ev, node).length;
    if (isSpent || this.seen.size > this.mostPlaces || flow.depth > LIMITS.flowDepth) {
      cutSearches(ev, undefined).add(this.fn);
      return;
    }
    this.seen.add(key);
    for (const carrier of carriersOf(ev, node)) this.follow({ ...flow, node: carrier });
    const parent = tree.parent(node);
    switch (tree.kind(parent)) {
      case Kind.Call:
      case Kind.New:
        if (node === parent + 1) this.add(flow, parent, () => argumentsAt(ev, parent, undefined));
        else if (tree.kind(parent + 1) !== Kind.Function) followArgument(this, flow, parent);
        break;
      case Kind.Member:
        if (isExtension(ev, callOf(tree, parent))) this.follow({ ...flow, node: tree.parent(parent) });
        this.followIndirectCall(flow, parent);
        break;
      case Kind.Property:
        if (node === parent + 1) followProperty(this, flow, parent);
        break;
      case Kind.Assign:
        if (node === parent + 1) break;
        if (tree.kind(parent + 1) === Kind.Member) followName(this, flow, tree.text(parent + 1));
        else if (tree.kind(parent + 1) === Kind.Index) followKey(this, flow, tree.last(parent + 1));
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

  add(flow: Flow, site: Node, given: () => List, receiver = flow.receiver): void {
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
      return followName(this, flow, ev.tree.text(getter));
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
