// What an expression stands for in one use of a component. It follows the text of the code, and takes few steps.
import { aliasesOf, callsThrough } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { plainValuesAt } from '../../evaluate/readers.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { componentAt } from '../../flow/angular-templates.ts';
import type { Scalar } from '../../flow/literals.ts';
import { svelteComponent } from '../../flow/svelte-components.ts';
import { INJECTED_PROPS } from '../../models/components.ts';
import { type Binding, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, outcomeOf, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import { LIMITS } from '../../values/limits.ts';
import { defaultOf, ownMembers } from './own-members.ts';
import { LEFT_OUT, Props, type Ref, refTo, type ViewScope } from './scope.ts';

const SAME_PROPS = new Set(['props', '$props', '$attrs', 'args', '$slots', '$scopedSlots', '$listeners', '$ctrl']);
const SAME_ITEMS = /^(?:filter|slice|sort|toSorted|reverse|flat|concat|bind)$/;
const DEEPEST = 14;
const TYPES_BY_KIND: Partial<Record<Kind, string>> = {
  [Kind.Empty]: 'undefined',
  [Kind.String]: 'string',
  [Kind.Template]: 'string',
  [Kind.Function]: 'function',
};

/** To `show` marks the props that are passed. To be `sure` leaves alone whatever may change at run time. */
export type Aim = 'show' | 'look' | 'sure';

const entriesOf = tabled(
  ({ tree }, object: Node) => new Map(tree.children(object).map((entry) => [tree.text(entry), entry + 1])),
);

export class Resolver {
  steps = 0;
  /** The lowest id of the scopes that have been asked. What asked none outside itself is the same everywhere. */
  oldest = Infinity;
  scopes = 0;
  /** The scope of what is being drawn. */
  current: ViewScope | undefined;
  /** The objects whose members have been drawn. */
  readonly shownData = new Set<Node>();
  /** Where the present question, which is one asked at depth 0, runs out. */
  private lastStep = 0;

  constructor(readonly ev: Evaluator) {}

  scope(fn: Node, args: readonly (Ref | undefined)[], parent: ViewScope | undefined, self = parent?.self): ViewScope {
    return { id: ++this.scopes, fn, args, self, parent, caller: this.current };
  }

  /** A use of a component. */
  selfOf(component: Node, props: Props): Ref {
    const self: { -readonly [Key in keyof Ref]: Ref[Key] } = { node: component, scope: undefined, props, isSelf: true };
    self.scope = this.scope(0, [], undefined, self);
    return self;
  }

  selfIn(scope: ViewScope | undefined): Ref | undefined {
    if (scope?.self) this.oldest = Math.min(this.oldest, scope.self.scope!.id);
    return scope?.self;
  }

  resultsOf(fn: Ref, args: readonly (Ref | undefined)[]): Ref[] {
    const scope = this.scope(fn.node, args, fn.scope);
    return returnsOf(this.ev.tree, fn.node).map((node) => ({ node, scope, isGuarded: true }));
  }

  /** All that it can be in the end, less the branches that are known not to be taken. */
  sources(ref: Ref, aim: Aim, depth = 0, into: Ref[] = []): Ref[] {
    if (!depth) this.lastStep = this.steps + LIMITS.resolvingSteps;
    const next = depth < DEEPEST ? (this.branches(ref, depth) ?? this.step(ref, aim, depth)) : undefined;
    if (!next) into.push(ref);
    else for (const one of next) if (into.length < LIMITS.drawnItems) this.sources(one, aim, depth + 1, into);
    return into;
  }

  /** One step towards what it is. Undefined at the end. */
  step(ref: Ref, aim: Aim, depth = 0): Ref[] | undefined {
    const { tree, bindings } = this.ev;
    const { node, scope } = ref;
    if (!depth) this.lastStep = this.steps + LIMITS.resolvingSteps;
    if (ref.props || !node || ++this.steps > this.lastStep) return undefined;
    if (outcomeOf(tree, node) !== node) return [refTo(outcomeOf(tree, node), scope)];
    const binding = bindings.of(node);
    if (binding) return this.variable(binding, scope, aim, depth);
    switch (tree.kind(node)) {
      case Kind.This:
        return scope?.self && [this.selfIn(scope)!];
      case Kind.Member:
        return this.member(refTo(node + 1, scope), tree.text(node), aim, depth);
      case Kind.Index:
        return this.indexed(ref, aim, depth);
      case Kind.Call:
        return this.called(ref, aim, depth);
      case Kind.Assign:
        // Vue keeps what never changes in `cache[0] ||= …`.
        return [refTo(tree.last(node), scope)];
      default:
        return undefined;
    }
  }

  scalar(ref: Ref | undefined, aim: Aim = 'sure', depth = 0): Scalar | null | undefined {
    const { tree } = this.ev;
    const values = new Set(
      (ref ? this.sources(ref, aim, depth) : []).map(({ node, scope, props, isSample, text }) => {
        const kind = tree.kind(node);
        if (text !== undefined) return text;
        if (props || isSample) return undefined;
        if (tree.is(node, Kind.Unary, 'typeof')) return this.typeOf(refTo(node + 1, scope), depth);
        if (kind === Kind.String) return tree.text(node);
        if (kind === Kind.Number) return tree.number(node);
        if (kind === Kind.True || kind === Kind.False) return kind === Kind.True;
        return !node || kind === Kind.Null || kind === Kind.Undefined ? null : undefined;
      }),
    );
    return values.size === 1 ? [...values][0] : undefined;
  }

  private typeOf(ref: Ref, depth: number): string | undefined {
    const { tree } = this.ev;
    const [only, other] = this.sources(ref, 'sure', depth + 1);
    if (!only || other || only.props || only.isSample) return undefined;
    if (behaviourAt(this.ev, only.node) === 'element') return 'object';
    return TYPES_BY_KIND[tree.kind(only.node)];
  }

  truth({ node, scope }: Ref, depth = 0): boolean | undefined {
    const { tree } = this.ev;
    const [kind, operator] = [tree.kind(node), tree.text(node)];
    if (!scope || depth > DEEPEST) return undefined;
    if (!depth) this.lastStep = this.steps + LIMITS.resolvingSteps;
    const [left, right] = [refTo(node + 1, scope), refTo(tree.last(node), scope)];
    if (kind === Kind.Unary && operator === '!') {
      const inner = this.truth(left, depth + 1);
      return inner === undefined ? undefined : !inner;
    }
    if (kind === Kind.Logical && operator !== '??') {
      const sides = [this.truth(left, depth + 1), this.truth(right, depth + 1)];
      const decisive = operator === '||';
      return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
    }
    if (kind === Kind.Binary && /^[=!]==?$/.test(operator)) return this.equality(left, right, operator, depth);
    const [only, other] = this.sources(refTo(node, scope), 'sure', depth + 1);
    if (!only || other || only.props) return undefined;
    if ([Kind.Function, Kind.Object, Kind.Array, Kind.Template].includes(tree.kind(only.node))) return true;
    if (behaviourAt(this.ev, only.node) === 'element') return true;
    if (tree.is(only.node + 1, Kind.Global, 'Boolean')) return this.truth(refTo(only.node + 2, only.scope), depth + 1);
    if (only.node !== node && [Kind.Unary, Kind.Binary].includes(tree.kind(only.node)))
      return this.truth(only, depth + 1);
    const value = this.scalar(only, 'sure', DEEPEST);
    // An attribute without a value is an empty string, and turns its flag on.
    return value === undefined || value === '' ? undefined : Boolean(value);
  }

  equality(left: Ref, right: Ref, operator: string, depth = 0): boolean | undefined {
    const one = this.scalar(left, 'sure', depth);
    const other = one === undefined ? one : this.scalar(right, 'sure', depth + 1);
    // Null and undefined are not told apart here.
    const asksNull = operator.length === 3 && [left, right].some(({ node }) => this.ev.tree.kind(node) === Kind.Null);
    if (other === undefined || (one === null && asksNull)) return undefined;
    return (one === other) === operator.startsWith('=');
  }

  /** The elements of a list that the code writes out. */
  items(list: Ref, aim: Aim, depth = 0): Ref[] {
    const { tree } = this.ev;
    return (depth < DEEPEST ? this.sources(list, aim, depth) : []).flatMap(({ node, scope, props }): Ref[] => {
      const inner = (nodes: Node[]): Ref[] => nodes.flatMap((one) => this.items(refTo(one, scope), aim, depth + 3));
      const name = methodName(tree, node);
      if (name === 'concat') return inner([node + 2, ...tree.children(node, 1)]);
      if (name === 'keys' || name === 'values') {
        const tables = this.sources(refTo(argument(tree, node, 0), scope), aim, depth + 3);
        const entries = tables.flatMap((table) =>
          tree.kind(table.node) === Kind.Object ? tree.children(table.node) : [],
        );
        return name === 'values' ? entries.map((entry) => refTo(entry + 1)) : [];
      }
      if (props || tree.kind(node) !== Kind.Array) return [];
      const pushed = callsThrough(this.ev, aliasesOf(this.ev, node), ['push']).flatMap((call) =>
        tree.children(call, 1),
      );
      return [...tree.children(node), ...pushed].flatMap((item) =>
        tree.kind(item) === Kind.Spread
          ? inner([item + 1])
          : [{ node: item, scope, isGuarded: item > tree.after(node) }],
      );
    });
  }

  member(owner: Ref, name: string, aim: Aim, depth = 0): Ref[] | undefined {
    const { tree } = this.ev;
    const owners = this.sources(owner, aim === 'show' ? 'look' : aim, depth + 1);
    const found = owners.map((one): Ref[] | undefined => {
      if (one.props) return this.given(one, name, aim);
      if (tree.kind(one.node) === Kind.Object) {
        const isFixed = /^[A-Z]/.test(name) || tree.kind(tree.parent(one.node)) === Kind.Array;
        const value = aim !== 'sure' || isFixed ? (entriesOf(this.ev, one.node).get(name) ?? 0) : 0;
        if (value && aim === 'show') this.shownData.add(one.node);
        if (value) return [refTo(value, one.scope)];
        const isWhole = isFixed && !/^[A-Z]/.test(name) && !entriesOf(this.ev, one.node).has('');
        return isWhole ? [LEFT_OUT] : undefined;
      }
      // What Vue's `computed` gave stands for its content already.
      return name === 'value' && one.node !== owner.node && this.isComputed(owner) ? [one] : undefined;
    });
    if (aim === 'sure' ? found.includes(undefined) : !found.some(Boolean))
      return /^[A-Z]/.test(name) ? this.constant(tree.parent(owner.node)) : undefined;
    return found.flatMap((refs) => refs ?? []);
  }

  private constant(member: Node): Ref[] | undefined {
    const values = this.ev.tree.kind(member) === Kind.Member ? plainValuesAt(this.ev, member) : [];
    const [only] = values;
    const isMade = only?.kind === 'literal' || only?.kind === 'function' || only?.kind === 'application';
    return values.length === 1 && isMade && only.node && only.node !== member ? [refTo(only.node)] : undefined;
  }

  private isComputed({ node }: Ref): boolean {
    const made = definitionOf(this.ev, node);
    return this.ev.tree.kind(made) === Kind.Call && this.ev.tree.kind(made + 1) !== Kind.Member;
  }

  private given(self: Ref, name: string, aim: Aim): Ref[] | undefined {
    const { props, node: component, scope, isSelf } = self;
    if (SAME_PROPS.has(name) && !props!.get(name)) return [{ ...self, isSelf: false }];
    const own = isSelf && component ? ownMembers(this.ev, component, name) : [];
    const given = own.some(({ isState }) => !isState) ? undefined : props!.get(name);
    if (given && aim === 'show') for (const ref of given) ref.isShown = true;
    if (given) return given;
    if (aim === 'show') props!.asked?.add(name);
    if (own.length) return aim === 'sure' && own[0]!.isState ? undefined : own.map(({ node }) => refTo(node, scope));
    if (props!.isOpen || INJECTED_PROPS.has(name) || !component) return undefined;
    const isPlain = !isSelf || this.ev.tree.kind(component) === Kind.Object;
    const fallback = isPlain ? defaultOf(this.ev, component, name) : undefined;
    return fallback === undefined ? undefined : [refTo(fallback)];
  }

  private branches({ node, scope, props }: Ref, depth: number): Ref[] | undefined {
    const { tree } = this.ev;
    const kind = tree.kind(node);
    if (props || (kind !== Kind.Conditional && kind !== Kind.Logical)) return undefined;
    const [first, second, third] = tree.children(node).map((child) => refTo(child, scope)) as [Ref, Ref, Ref];
    const holds = this.truth(first, depth + 2);
    const [yes, no] = third ? [second, third] : tree.text(node) === '&&' ? [second, LEFT_OUT] : [first, second];
    return holds === undefined ? [yes, no] : [holds ? yes : no];
  }

  private around(node: Node, from: ViewScope | undefined): ViewScope | undefined {
    let scope = from;
    while (scope && !this.ev.tree.contains(scope.fn, node)) scope = scope.parent;
    return scope;
  }

  private variable(binding: Binding, scope: ViewScope | undefined, aim: Aim, depth: number): Ref[] | undefined {
    const { ev } = this;
    const { bindings } = ev;
    const definition = bindings.definition(binding);
    if (definition)
      return ev.origins.isLibrary(definition) ? undefined : [refTo(definition, this.around(definition, scope))];
    const writes = writesOf(ev, binding);
    if (!writes.length || writes.length > LIMITS.writes || (aim === 'sure' && writes.length > 1)) return undefined;
    const found = writes.map((write) => this.target(write, this.around(write, scope), aim, depth + 1));
    return found.some(Boolean) ? found.flatMap((refs) => refs ?? []) : undefined;
  }

  /** What a name or a pattern is given. */
  private target(target: Node, scope: ViewScope | undefined, aim: Aim, depth: number): Ref[] | undefined {
    const { tree } = this.ev;
    const parent = tree.parent(target);
    const whole = (pattern: Node): Ref[] => this.target(pattern, scope, aim === 'show' ? 'look' : aim, depth + 1) ?? [];
    switch (tree.kind(parent)) {
      case Kind.Declarator:
      case Kind.Assign:
        return tree.next(target) ? [{ node: tree.next(target), scope, isGuarded: true }] : undefined;
      case Kind.Function: {
        if (scope?.fn !== parent) return undefined;
        this.oldest = Math.min(this.oldest, scope.id);
        const given = scope.args[tree.position(target)];
        return given && [given];
      }
      case Kind.Default:
        return this.target(parent, scope, aim, depth)?.map((ref) =>
          ref.node || ref.props || ref.isSample ? ref : refTo(tree.next(target), scope),
        );
      case Kind.Property: {
        const [owner, other] = whole(tree.parent(parent));
        return owner && !other ? this.member(owner, tree.text(parent), aim, depth) : undefined;
      }
      case Kind.Spread: {
        const pattern = tree.parent(parent);
        const [owner] = tree.kind(pattern) === Kind.ObjectPattern ? whole(pattern) : [];
        const from = owner && this.sources(owner, 'look', depth + 1)[0];
        if (!from?.props) return undefined;
        const props = Object.assign(new Props(), { isOpen: from.props.isOpen });
        for (const [name, refs] of from.props.entries)
          if (!propertyValue(tree, pattern, name)) props.entries.set(name, refs);
        return [{ ...from, props }];
      }
      default:
        return undefined;
    }
  }

  private indexed({ node, scope }: Ref, aim: Aim, depth: number): Ref[] | undefined {
    const { ev } = this;
    const { tree } = ev;
    const owner = refTo(node + 1, scope);
    const key = this.scalar(refTo(tree.last(node), scope), 'sure', depth + 2);
    if (typeof key === 'string') return this.member(owner, key, aim, depth);
    const found = this.sources(owner, 'look', depth + 1).flatMap((one): Ref[] => {
      const compiled = one.isSelf && typeof key === 'number' ? svelteComponent(ev, one.node) : undefined;
      const prop = compiled?.props.get(key as number);
      if (prop) return this.given({ ...one, node: 0 }, prop, aim) ?? [];
      const own = compiled?.context[key as number];
      if (aim === 'sure') return [];
      if (own) return [refTo(own, one.scope)];
      const kind = one.props ? Kind.Empty : tree.kind(one.node);
      const entries =
        (kind === Kind.Object || kind === Kind.Array) && tree.size(one.node) < 5000 ? tree.children(one.node) : [];
      if (kind === Kind.Array && typeof key === 'number')
        return entries.slice(key, key + 1).map((item) => refTo(item, one.scope));
      if (entries.length > LIMITS.drawnItems) return [];
      return entries.map((entry) => refTo(kind === Kind.Object ? entry + 1 : entry, one.scope));
    });
    return found.length ? found : undefined;
  }

  private called({ node: call, scope }: Ref, aim: Aim, depth: number): Ref[] | undefined {
    const { ev } = this;
    const { tree } = ev;
    const args = tree.children(call, 1).map((given) => refTo(given, scope));
    const [first] = args;
    const behaviour = behaviourAt(ev, call);
    if (behaviour === 'element') return undefined;
    if (behaviour === 'identity' || behaviour === 'unwrap') return first && [first];
    if (componentAt(ev, call)) return scope?.self && [this.selfIn(scope)!];
    const isBare = tree.kind(call + 1) !== Kind.Member || ev.bindings.of(call + 1) !== 0;
    const isForeign = isBare && ev.origins.isLibrary(definitionOf(ev, call + 1));
    const kind = tree.kind(first?.node ?? 0);
    const isGetter = kind === Kind.Function && tree.last(first!.node) === first!.node + 1;
    if (isGetter && (behaviour === 'run' || behaviour === 'computed' || (isForeign && args.length === 1)))
      return aim === 'sure' ? undefined : this.resultsOf(first!, []);
    if (aim === 'sure' || behaviour) return undefined;
    if (isForeign) return args.length === 1 && kind === Kind.Array ? args : undefined;
    if (!isBare && SAME_ITEMS.test(methodName(tree, call)) && methodName(tree, call) !== 'concat')
      return [refTo(call + 2, scope)];
    const callees = this.sources(refTo(call + 1, scope), aim, depth + 2).filter(
      ({ node, props }) =>
        !props &&
        node &&
        (tree.kind(node) === Kind.Function || (!args.length && node !== call + 1 && tree.kind(node) !== Kind.Member)),
    );
    // An Angular signal is read by calling it.
    const results = callees.flatMap((fn) =>
      tree.kind(fn.node) !== Kind.Function ? [fn] : ev.origins.isLibrary(fn.node) ? [] : this.resultsOf(fn, args),
    );
    return results.length ? results : undefined;
  }
}
