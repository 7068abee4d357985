// The fragments of Svelte 3 and 4: `c` makes the nodes, and `m` puts them in their places.
import { definitionOf } from '../../../evaluate/definitions.ts';
import { fragmentOf } from '../../../flow/svelte-components.ts';
import { addTo } from '../../../spec/grouping.ts';
import { type Binding, Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, forEachOwn, mentions, methodName, propertyValue } from '../../../syntax/shapes.ts';
import { Drawer } from '../drawer.ts';
import { asList } from '../drawn-calls.ts';
import type { Shown } from '../piece.ts';
import { Props, type Ref, refTo, type ViewScope } from '../scope.ts';
import { typeAt } from '../types.ts';
import { addProps } from './calls.ts';

class Fragment {
  /** The value that each variable is first given. A list of blocks counts as one of them. */
  private readonly made = new Map<Binding, Node[]>();
  private readonly props = new Map<Binding, Props>();
  /** What is put into each node, in order. The fragment's own place is 0. */
  private readonly children = new Map<Binding, Binding[]>();

  constructor(
    private readonly drawer: Drawer,
    fn: Node,
    private readonly scope: ViewScope,
  ) {
    const { tree } = drawer.ev;
    const methods = fragmentOf(drawer.ev, fn);
    for (const code of [fn, propertyValue(tree, methods, 'c')]) forEachOwn(tree, code, (node) => this.create(node));
    forEachOwn(tree, propertyValue(tree, methods, 'm'), (node) => this.mount(node));
  }

  draw(parent: Binding): Shown[] {
    return (this.children.get(parent) ?? []).flatMap((child) =>
      (this.made.get(child) ?? []).flatMap((value) => this.drawMade(child, value)),
    );
  }

  private variableAt(node: Node): Binding {
    const { tree, bindings } = this.drawer.ev;
    return bindings.of(tree.kind(node) === Kind.Index ? node + 1 : node);
  }

  private propsOf(variable: Binding): Props {
    if (!this.props.has(variable)) this.props.set(variable, new Props());
    return this.props.get(variable)!;
  }

  private create(node: Node): void {
    const { tree } = this.drawer.ev;
    const value =
      tree.kind(node) === Kind.Declarator ? tree.next(node + 1) : tree.kind(node) === Kind.Assign ? tree.last(node) : 0;
    if (value && tree.kind(node + 1) === Kind.Member) this.set(node + 2, tree.text(node + 1), value);
    else if (value && tree.kind(value) !== Kind.Array) addTo(this.made, this.variableAt(node + 1), value);
    else if (tree.kind(node) === Kind.Call) this.setByCall(node);
  }

  /** `attr(node, "title", value)`, `listen(node, "click", handler)` and `component.$on("click", handler)` */
  private setByCall(call: Node, prefix = ''): void {
    const { tree } = this.drawer.ev;
    const isOn = methodName(tree, call) === '$on';
    const [owner = 0, name = 0, value = 0] = isOn ? [call + 2, ...tree.children(call, 1)] : tree.children(call, 1);
    if (tree.kind(name) === Kind.String && value) this.set(owner, (isOn ? 'on-' : prefix) + tree.text(name), value);
  }

  private set(owner: Node, name: string, value: Node): void {
    this.propsOf(this.variableAt(owner)).set(name, refTo(value, this.scope));
  }

  private mount(call: Node): void {
    const { tree } = this.drawer.ev;
    if (tree.kind(call) !== Kind.Call) return;
    const [first = 0, second = 0] = tree.children(call, 1).map((given) => this.variableAt(given));
    const isComponent = this.made.get(first)?.some((value) => tree.kind(value) === Kind.New);
    const [parent, child] =
      methodName(tree, call) === 'm'
        ? [first, this.variableAt(call + 2)]
        : isComponent
          ? [second, first]
          : [first, second];
    if (this.made.has(child)) addTo(this.children, this.made.has(parent) ? parent : 0, child);
    else this.setByCall(call, 'on-');
  }

  private drawMade(variable: Binding, value: Node): Shown[] {
    const { drawer, scope } = this;
    const { ev } = drawer;
    const { tree } = ev;
    const first = argument(tree, value, 0);
    const props = this.propsOf(variable);
    if (tree.kind(value) === Kind.New) {
      addProps(drawer.resolver, refTo(propertyValue(tree, first, 'props'), scope), props);
      return drawer.view({ site: value + 1, scope, props, ...typeAt(drawer.resolver, refTo(value + 1, scope)) });
    }
    const maker = tree.kind(value) === Kind.Call ? definitionOf(ev, value + 1) : 0;
    const isSmall = tree.size(maker) < 20;
    if (isSmall && ['createElement', 'createElementNS'].some((name) => mentions(tree, maker, name)))
      return drawer.view({
        site: first,
        scope,
        name: tree.text(first),
        code: [],
        props,
        content: () => this.draw(variable),
      });
    if (isSmall && mentions(tree, maker, 'createTextNode')) return drawer.draw(refTo(first, scope));
    // `createSlot(slots.name, ctx, …)`, or that with `|| fallback(ctx)`
    const call = tree.is(value, Kind.Logical, '||') ? definitionOf(ev, value + 1) : value;
    const slot = tree.kind(call) === Kind.Call ? definitionOf(ev, argument(tree, call, 0)) : 0;
    if (tree.kind(slot) === Kind.Member)
      return drawer.slot(scope, tree.text(slot), call === value ? 0 : tree.last(value));
    const pieces = first || !maker ? drawer.draw(refTo(value, scope)) : [];
    return tree.enclosing(value, Kind.Loop) > scope.fn ? asList(value, pieces) : pieces;
  }
}

export function drawFragment(drawer: Drawer, { node: fn, scope }: Ref): Shown[] {
  const self = drawer.resolver.selfIn(scope);
  return new Fragment(drawer, fn, drawer.resolver.scope(fn, [self, self], scope)).draw(0);
}
