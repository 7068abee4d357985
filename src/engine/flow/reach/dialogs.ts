// Dialogs that stand once at the app's root and are opened by key: `openModal(RENAME)`.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, propertyValue } from '../../syntax/shapes.ts';
import type { Wire } from './wire.ts';

const OPENS_DIALOG = /^(?:open|show|push|set(?:Active)?)\w*(?:Modal|Dialog|Drawer)/;
const KEYS = ['name', 'key', 'id', 'type'];

/** The string in `KEY`, `unref(KEY)` or `"key"`. */
function keyAt(ev: Evaluator, node: Node): string {
  const isUnwrapped = behaviourAt(ev, node) === 'unwrap';
  const key = definitionOf(ev, isUnwrapped ? argument(ev.tree, node, 0) : node);
  return ev.tree.kind(key) === Kind.String ? ev.tree.text(key) : '';
}

/** `{key:RENAME,component:Rename}`, and `<ModalRoot name={RENAME}><Rename/></ModalRoot>`. */
function dialogWith(ev: Evaluator, object: Node): Node {
  const { tree } = ev;
  const element = tree.parent(object);
  if (behaviourAt(ev, element) !== 'element') return propertyValue(tree, object, 'component');
  const isComponent = ev.bindings.of(argument(tree, element, 0)) !== 0;
  return isComponent ? propertyValue(tree, object, 'children') || tree.next(object) : 0;
}

/** `case "rename": return <Rename/>` */
function dialogUnder(ev: Evaluator, label: Node): Node {
  const returned = ev.tree.next(label);
  const isCase = ev.tree.kind(label - 1) === Kind.Case && ev.tree.kind(returned) === Kind.Return;
  return isCase && behaviourAt(ev, returned + 1) === 'element' ? returned : 0;
}

const dialogsByKey = tabled((ev, key: string): Node[] => {
  const { tree, bindings } = ev;
  const uses = tree.named(key, Kind.String).flatMap((string) => {
    const holder = tree.kind(tree.parent(string)) === Kind.Declarator ? bindings.of(tree.parent(string) + 1) : 0;
    return holder ? bindings.reads(holder) : [string];
  });
  return uses.flatMap((use) => {
    const property = tree.parent(behaviourAt(ev, tree.parent(use)) === 'unwrap' ? tree.parent(use) : use);
    const isKey = tree.kind(property) === Kind.Property && KEYS.includes(tree.text(property));
    return (isKey ? dialogWith(ev, tree.parent(property)) : dialogUnder(ev, use)) || [];
  });
});

function dialogsOpenedAt(ev: Evaluator, call: Node): Node[] {
  const { tree } = ev;
  const given = argument(tree, call, 0);
  const keys = tree.kind(given) === Kind.Object ? KEYS.map((name) => propertyValue(tree, given, name)) : [given];
  return keys.map((node) => keyAt(ev, node)).flatMap((key) => (key ? dialogsByKey(ev, key) : []));
}

/** From the calls of `x.openModal`, and of `a` where `{openModal:a}` takes or gives it. */
export function dialogWires(ev: Evaluator): Wire[] {
  const { tree, bindings } = ev;
  const named = tree.texts.filter((text) => OPENS_DIALOG.test(text)).flatMap((text) => tree.named(text));
  const callees = named.flatMap((node) =>
    tree.kind(node) === Kind.Property ? bindings.reads(bindings.of(node + 1)) : [node],
  );
  return [...new Set(callees)]
    .map((callee) => callOf(tree, callee))
    .filter(Boolean)
    .flatMap((site) => dialogsOpenedAt(ev, site).map((to) => ({ site, to, kind: 'dialog' as const })));
}
