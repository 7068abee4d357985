// The slots of Angular's compiled templates as views.
import { Evaluator } from '../../../evaluate/evaluator.ts';
import { angularTemplates, type Slot } from '../../../flow/angular-templates.ts';
import { componentsOf } from '../../../flow/components.ts';
import { findIn } from '../../../flow/subtrees.ts';
import { guardsOf, implied } from '../../../syntax/guards.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument } from '../../../syntax/shapes.ts';
import { Drawer } from '../drawer.ts';
import { asList } from '../drawn-calls.ts';
import { type Shown, under } from '../piece.ts';
import { Props, refTo, type ViewScope } from '../scope.ts';

/** In a list of attributes, the markers before class names and before the names of bindings. */
const [CLASSES, BINDINGS] = [1, 3];

function propsOf({ tree }: Evaluator, slot: Slot, scope: ViewScope): Props {
  const props = Object.assign(new Props(), { isOpen: true });
  const listed = tree.children(slot.attributes);
  let at = 0;
  for (; tree.kind(listed[at] ?? 0) === Kind.String; at += 2) props.set(tree.text(listed[at]!), refTo(listed[at + 1]!));
  if (tree.number(listed[at] ?? 0) === CLASSES && tree.number(listed[at + 1] ?? 0) !== BINDINGS)
    props.set('class', ...listed.slice(at + 1, at + 4).map((name) => refTo(name)));
  for (const call of slot.bindings) {
    const [name = 0, ...values] = tree.children(call, 1);
    if (tree.kind(name) !== Kind.String || !values.length) continue;
    const value = values.find((one) => tree.kind(one) !== Kind.String) ?? values[0]!;
    props.set((tree.kind(value) === Kind.Function ? 'on-' : '') + tree.text(name), refTo(value, scope));
  }
  return props;
}

/** `conditional(a ? 3 : b ? 4 : -1)` stands at the first of its templates, and names each by its slot. */
function choiceOf({ tree }: Evaluator, slot: Slot, siblings: readonly Slot[]): { label: Node; call: Node } | undefined {
  const index = tree.number(argument(tree, slot.call, 0));
  const isLabel = (node: Node): boolean =>
    tree.kind(node) === Kind.Number && tree.number(node) === index && tree.kind(tree.parent(node)) === Kind.Conditional;
  return siblings
    .flatMap(({ inner, bindings }) => (inner ? bindings : []))
    .map((call) => ({
      call,
      label: tree.kind(argument(tree, call, 0)) === Kind.String ? 0 : findIn(tree, call, isLabel),
    }))
    .find(({ label }) => label);
}

function drawInner(drawer: Drawer, slot: Slot, siblings: readonly Slot[], scope: ViewScope): Shown[] {
  const { ev } = drawer;
  const props = propsOf(ev, slot, scope);
  const draw = (): Shown[] => drawTemplate(drawer, slot.inner, drawer.resolver.scope(slot.inner, [], scope));
  const choice = choiceOf(ev, slot, siblings);
  if (choice) return drawer.guarded(guardsOf(ev.tree, choice.label, choice.call), scope, draw);
  const test = props.first(['ngIf']);
  if (test) return drawer.guarded(implied(ev.tree, test.node, true), scope, draw);
  const isRepeated = props.get('ngForOf') || slot.bindings.some((call) => !argument(ev.tree, call, 1));
  return isRepeated ? asList(slot.call, draw()) : under(drawer.conditions.ofProps(props), draw());
}

function drawSlots(drawer: Drawer, slots: readonly Slot[], scope: ViewScope): Shown[] {
  const { ev } = drawer;
  const { tree } = ev;
  return slots.flatMap((slot) => {
    if (slot.inner) return drawInner(drawer, slot, slots, scope);
    if (slot.kind === 'text') {
      const given = slot.bindings.length ? tree.children(slot.bindings[0]!, 1) : tree.children(slot.call, 2);
      return given.flatMap((node) => drawer.draw(refTo(node, scope)));
    }
    return drawer.view({
      site: argument(tree, slot.call, 1) || slot.call,
      scope,
      name: slot.tag,
      code: slot.tag.includes('-') ? componentsOf(ev, 0, slot.tag) : [],
      props: propsOf(ev, slot, scope),
      content: () => drawSlots(drawer, slot.children, scope),
    });
  });
}

export function drawTemplate(drawer: Drawer, fn: Node, scope: ViewScope): Shown[] {
  return drawSlots(drawer, angularTemplates(drawer.ev, undefined).get(fn)?.roots ?? [], scope);
}
