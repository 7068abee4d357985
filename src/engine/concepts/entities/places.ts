// Which place an expression stands for. The evaluator answers one question at a time; this answers for every
// member read of the app at once, and so follows only what needs no calling context.
import { awaitedBefore } from '../../evaluate/coroutines.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { bodyOf } from '../../flow/app-functions.ts';
import { groupBy } from '../../spec/grouping.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue, returnsOf } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import type { RequestFact } from '../requests/request.ts';
import { placeOfCall, placeOfCallback } from './call-places.ts';
import { appended, Place, type PlaceKind } from './place.ts';

const DEEPEST = 60;
/** An object with more is indexed before it is searched. */
const FEW_ENTRIES = 24;

/** `null`, `[]`, `{}` and plain values only stand in until the data comes. */
export function isBlank(tree: Tree, node: Node): boolean {
  const kind = tree.kind(node);
  if (kind === Kind.Object || kind === Kind.Array) return tree.size(node) === 1;
  return kind === Kind.Empty || kind === Kind.String || (kind >= Kind.Number && kind <= Kind.Undefined);
}

/** A variable that nothing but `value` is read from. */
const isRef = tabled(({ tree, bindings }, binding: Binding): boolean => {
  const isOther = (use: Node): boolean =>
    tree.kind(use - 1) === Kind.Member && tree.parent(use) === use - 1 && tree.text(use - 1) !== 'value';
  const declaration = bindings.declaration(binding);
  const isLooped =
    tree.kind(tree.parent(tree.parent(declaration))) === Kind.ForEach ||
    tree.kind(tree.parent(declaration)) === Kind.ForEach;
  return bindings.kind(binding) !== BindingKind.Parameter && !isLooped && !bindings.reads(binding).some(isOther);
});

/** `const chosen=computed(()=>orders.find(…))`, then `chosen.value`, which is the order and no field of it. */
export function readsRef(ev: Evaluator, member: Node, { kind }: Place): boolean {
  const isBare = (kind === 'element' || kind === 'parameter') && ev.tree.text(member) === 'value';
  const binding = isBare ? ev.bindings.of(member + 1) : 0;
  return binding !== 0 && isRef(ev, binding);
}

export class Places {
  readonly all: Place[] = [];
  readonly tree: Tree;
  readonly requestsAt: ReadonlyMap<Node, RequestFact[]>;
  /** For each binding that has one value, the index in `known` of its place. */
  private readonly bindingSlots: Int32Array;
  /** For each node, the index in `known` of its place, or 0 while it was not asked for. */
  private readonly slots: Int32Array;
  private readonly known: (Place | undefined)[] = [undefined];

  private readonly selves = new Map<Node, Place>();
  /** The writes of each variable that has several. */
  private readonly reused = new Map<Binding, Node[]>();
  private readonly entries = new Map<Node, Map<string, Node>>();
  private readonly foreign = new Place('foreign', 0);
  private depth = 0;

  constructor(
    readonly ev: Evaluator,
    requests: readonly RequestFact[],
  ) {
    this.tree = ev.tree;
    this.requestsAt = groupBy(requests, (request) => request.anchor);
    this.bindingSlots = new Int32Array(ev.bindings.count);
    this.slots = new Int32Array(ev.tree.count);
  }

  add(kind: PlaceKind, node: Node, owner?: Place, key?: string): Place {
    const place = new Place(kind, node, owner, key);
    this.all.push(place);
    return place;
  }

  /** Undefined for what holds no data of its own, such as a literal string or a sum. */
  of(node: Node): Place | undefined {
    if (this.depth > DEEPEST) return undefined;
    this.depth++;
    const place = this.find(node);
    this.depth--;
    return place?.self;
  }

  member(holder: Place, name: string, node: Node): Place {
    const owner = holder.self;
    if (owner.kind === 'foreign' || this.isWrapping(owner, name)) return owner;
    const known = owner.memberNamed(name);
    if (known) return known.self;
    const own = this.add('member', node, owner, name);
    owner.addMember(own);
    const given = owner.kind === 'literal' ? this.givenMember(owner, name) : undefined;
    own.addName(name);
    if (given) this.join(own, given);
    return own.self;
  }

  elementOf(list: Place | undefined): Place | undefined {
    const owner = list?.self;
    if (owner?.kind === 'foreign') return owner;
    return owner && (owner.element ??= this.add('element', owner.node, owner)).self;
  }

  /** What a function returns. A getter, a selector and a computed value all stand for their result. */
  resultOf(fn: Node): Place | undefined {
    return this.remembered(fn, () => {
      const body = bodyOf(this.ev, fn);
      return body === fn ? this.best(returnsOf(this.tree, fn)) : this.resultOf(body);
    });
  }

  /** Of several expressions for one thing, the place of the one that says most. */
  best(nodes: readonly Node[]): Place | undefined {
    let best: Place | undefined;
    for (const node of nodes) {
      const place = isBlank(this.tree, node) ? undefined : this.of(node);
      if (place?.root.kind === 'reply') return place;
      if (!best || (best.kind === 'literal' && place)) best = place;
    }
    return best;
  }

  /** Whether what a function gave depends on its arguments, so that its callers must not share it. */
  isOpenIn(place: Place, fn: Node): boolean {
    const { kind, node } = place.root;
    if (kind === 'reply' || kind === 'literal' || kind === 'self' || !this.tree.contains(fn, node)) return false;
    return kind === 'parameter' || this.tree.next(fn + 1) !== 0;
  }

  /** Makes two places one, with their members and elements. */
  join(one: Place, other: Place, depth = 0): void {
    const [from, into] = [one.self, other.self];
    if (from === into || depth > 6 || from.kind === 'foreign' || into.kind === 'foreign') return;
    from.moveInto(into);
    for (const member of from.members) this.join(member, this.member(into, member.key, member.node), depth + 1);
    if (from.element) this.join(from.element, this.elementOf(into)!, depth + 1);
  }

  /** The place of a pattern, or of a Name that is given a value. */
  ofTarget(target: Node): Place | undefined {
    const { tree } = this;
    const parent = tree.parent(target);
    switch (tree.kind(parent)) {
      case Kind.Declarator:
      case Kind.Assign: {
        const loop = tree.parent(parent);
        if (!tree.next(target)) return tree.kind(loop) === Kind.ForEach ? this.ofTarget(parent) : undefined;
        return isBlank(tree, tree.next(target)) ? undefined : this.of(tree.next(target));
      }
      case Kind.Default:
        return this.ofTarget(parent);
      case Kind.Property: {
        const owner = this.ofPattern(tree.parent(parent));
        return owner && tree.text(parent) ? this.member(owner, tree.text(parent), parent) : undefined;
      }
      case Kind.ArrayPattern:
        return this.ofItem(this.ofPattern(parent), tree.position(target), target);
      case Kind.ForEach:
        return tree.has(parent, Flag.Keys) ? undefined : this.elementOf(this.of(tree.next(target)));
      case Kind.Function:
        return this.remembered(target, () => placeOfCallback(this, parent, target) ?? this.add('parameter', target));
      default:
        return undefined;
    }
  }

  ofPattern(pattern: Node): Place | undefined {
    return this.tree.kind(this.tree.parent(pattern)) === Kind.Function
      ? this.ofTarget(pattern)
      : this.remembered(pattern, () => this.ofTarget(pattern) ?? this.add('variable', pattern));
  }

  private find(node: Node): Place | undefined {
    const { tree } = this;
    const binding = this.ev.bindings.of(node);
    if (binding) return this.ofBinding(binding, node);
    switch (tree.kind(node)) {
      case Kind.Member: {
        const awaited = awaitedBefore(this.ev, node);
        if (awaited) return this.of(awaited);
        const owner = this.of(node + 1);
        return owner && !readsRef(this.ev, node, owner) ? this.member(owner, tree.text(node), node) : owner;
      }
      case Kind.Index: {
        const key = tree.next(node + 1);
        const owner = this.of(node + 1);
        return tree.kind(key) === Kind.Number ? this.ofItem(owner, tree.number(key), node) : this.elementOf(owner);
      }
      case Kind.Call:
      case Kind.New:
        return this.remembered(node, () => placeOfCall(this, node) ?? this.add('result', node));
      case Kind.Object:
        return this.remembered(node, () => this.ofObject(node));
      case Kind.Array:
        return tree.kind(node + 1) === Kind.Spread && tree.size(node) > 1 ? this.of(node + 2) : undefined;
      case Kind.Function:
        return this.resultOf(node);
      case Kind.This:
        return this.ofThis(node);
      case Kind.Await:
      case Kind.Sequence:
      case Kind.Assign:
        return this.of(tree.last(node));
      case Kind.Logical:
        return this.best(tree.children(node, tree.text(node) === '&&' ? 1 : 0));
      case Kind.Conditional:
        return this.best(tree.children(node, 1));
      default:
        return undefined;
    }
  }

  private remembered(node: Node, find: () => Place | undefined): Place | undefined {
    if (!this.slots[node]) {
      const slot = this.known.push(undefined) - 1;
      this.slots[node] = slot;
      this.known[slot] = find();
    }
    return this.known[this.slots[node]]?.self;
  }

  private ofBinding(binding: Binding, use: Node): Place | undefined {
    const known = this.known[this.bindingSlots[binding]!];
    if (known) return known;
    const { ev, tree } = this;
    const declaration = ev.bindings.declaration(binding);
    const kind = ev.bindings.kind(binding);
    if (kind === BindingKind.Namespace || kind === BindingKind.Import || ev.origins.isLibrary(declaration)) {
      return this.settle(binding, this.foreign);
    }
    const isPlain = kind === BindingKind.Parameter;
    const writes = isPlain
      ? []
      : (this.reused.get(binding) ?? ev.bindings.writes(binding).filter((write) => !this.isBlankWrite(write)));
    if (writes.length > 1) {
      this.reused.set(binding, writes);
      // A minifier reuses a variable, which then holds what it was last given.
      const write = writes.findLast((one) => tree.after(tree.parent(one)) <= use) ?? writes[0]!;
      return this.ofWrite(write);
    }
    const isExpression = kind === BindingKind.Export || kind === BindingKind.Self;
    const place = isExpression
      ? (this.of(declaration) ?? this.add('variable', declaration))
      : this.ofWrite(writes[0] ?? declaration);
    return this.settle(binding, place);
  }

  private settle(binding: Binding, place: Place | undefined): Place | undefined {
    if (place) this.bindingSlots[binding] = this.known.push(place) - 1;
    return place;
  }

  private ofWrite(write: Node): Place | undefined {
    if (this.tree.kind(this.tree.parent(write)) === Kind.Function) return this.ofTarget(write);
    return this.remembered(write, () => this.ofTarget(write) ?? this.add('variable', write));
  }

  /** `x=null`, and React Compiler's `x=cache[3]`. */
  private isBlankWrite(write: Node): boolean {
    const { tree } = this;
    const kind = tree.kind(tree.parent(write));
    if (kind !== Kind.Assign && kind !== Kind.Declarator) return false;
    const value = tree.next(write);
    const isSlot = kind === Kind.Assign && tree.kind(value) === Kind.Index && tree.size(value) === 3;
    return isBlank(tree, value) || (isSlot && tree.kind(value + 2) === Kind.Number);
  }

  /** `[state,set]=useState()` and `[key,value]` of an entry stand for the data itself; other tuples are kept apart. */
  private ofItem(list: Place | undefined, position: number, node: Node): Place | undefined {
    if (!list) return undefined;
    if (list.key === 'state pair') return position ? undefined : this.elementOf(list);
    if (list.key === 'entry') return position === 1 ? list.owner : undefined;
    const isTuple = this.tree.kind(node) !== Kind.Index && list.root.kind !== 'reply';
    return isTuple ? this.member(list, String(position), node) : this.elementOf(list);
  }

  private ofObject(object: Node): Place {
    const { tree } = this;
    // `{...order, paid:!0}` is the order again.
    const copied = tree.kind(tree.first(object)) === Kind.Spread ? this.of(object + 2) : undefined;
    const isCopy = copied && !['parameter', 'literal', 'result', 'foreign'].includes(copied.kind);
    const place = isCopy ? copied : this.add('literal', object);
    place.literals = appended(place.literals, object);
    return place;
  }

  private valueIn(object: Node, name: string): Node {
    const { tree } = this;
    if (!tree.child(object, FEW_ENTRIES)) return propertyValue(tree, object, name);
    let entries = this.entries.get(object);
    if (!entries) {
      entries = new Map(tree.children(object).map((entry) => [tree.text(entry), entry + 1]));
      this.entries.set(object, entries);
    }
    return entries.get(name) ?? 0;
  }

  private givenMember(owner: Place, name: string): Place | undefined {
    const { tree } = this;
    const value = this.valueIn(owner.node, name);
    const given = isBlank(tree, value) ? undefined : this.of(value);
    return given && owner.madeIn && this.isOpenIn(given, owner.madeIn) ? undefined : given;
  }

  /** A ref's `value` and a reply's `data` are the thing itself. */
  private isWrapping(owner: Place, name: string): boolean {
    if (name === 'value') return owner.kind !== 'element' && owner.kind !== 'parameter';
    if (name === 'data' || name === 'body') return owner.kind === 'reply' || owner.kind === 'result';
    return name === 'current' && owner.kind !== 'reply';
  }

  /** One place for all the methods of a class or of a component's options. */
  private ofThis(node: Node): Place | undefined {
    const { tree } = this;
    let home = tree.parent(node);
    while (home && tree.kind(home) !== Kind.Class && (tree.kind(home) !== Kind.Function || tree.has(home, Flag.Arrow)))
      home = tree.parent(home);
    while (tree.kind(tree.parent(home)) === Kind.Property) home = tree.parent(tree.parent(home));
    if (tree.kind(tree.parent(home)) === Kind.Array) home = tree.parent(home);
    if (!this.selves.has(home)) this.selves.set(home, this.add('self', home));
    return this.selves.get(home);
  }
}
