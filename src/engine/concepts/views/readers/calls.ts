// Elements that are calls: JSX, Vue's render functions, and the templates that were rewritten as such.
import { nameOf } from '../../../evaluate/behaviours.ts';
import { valueUnder } from '../../../flow/subtrees.ts';
import { templateAround } from '../../../flow/templates.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../../syntax/shapes.ts';
import { Resolver } from '../resolver.ts';
import { Props, type Ref, refTo, type View, type ViewScope } from '../scope.ts';
import { makerAt, typeAt } from '../types.ts';

const PROP_GROUPS = new Set(['attrs', 'props', 'domProps', 'tooltipProps', 'inputProps', 'scopedSlots', '$$slots']);

/** Vue's `{key:"name",fn}` and `{name:"name",fn}`, in the lists that hold slots which may be absent. */
function addSlots({ ev: { tree } }: Resolver, { node, scope }: Ref, props: Props): void {
  for (let at = node; at < tree.after(node); at++) {
    const fn = tree.kind(at) === Kind.Object ? propertyValue(tree, at, 'fn') : 0;
    if (fn) props.set(tree.text(valueUnder(tree, at, ['name', 'key'])) || `slot${at}`, refTo(fn, scope));
    if (fn) at = tree.after(at) - 1;
  }
}

function addEntry(resolver: Resolver, entry: Node, scope: ViewScope | undefined, props: Props, depth: number): void {
  const { tree } = resolver.ev;
  const [name, value] = [tree.text(entry), refTo(entry + 1, scope)];
  const isObject = tree.kind(value.node) === Kind.Object;
  if (tree.kind(entry) === Kind.Spread || (PROP_GROUPS.has(name) && isObject))
    addProps(resolver, value, props, depth + 1);
  else if (name === 'scopedSlots') addSlots(resolver, value, props);
  else if ((name === 'on' || name === 'nativeOn') && isObject)
    for (const event of tree.children(value.node)) props.set(`on-${tree.text(event)}`, refTo(event + 1, scope));
  else if (name === 'model' && isObject)
    props.set('modelValue', refTo(propertyValue(tree, value.node, 'value'), scope));
  else if (name && name !== 'key' && name !== '_')
    props.set(name.replace(/^(?:className|staticClass)$/, 'class'), value);
}

export function addProps(resolver: Resolver, given: Ref, props: Props, depth = 0): void {
  const { ev } = resolver;
  const { tree } = ev;
  const isMerged =
    tree.kind(given.node) === Kind.Call && tree.children(given.node, 1).some((one) => tree.kind(one) === Kind.Object);
  for (const { node, scope, props: whole } of isMerged || depth > 5 ? [given] : resolver.sources(given, 'look')) {
    const kind = tree.kind(node);
    if (whole) for (const [name, refs] of whole.entries) props.entries.set(name, refs);
    else if (kind === Kind.Object)
      for (const entry of tree.children(node)) addEntry(resolver, entry, scope, props, depth);
    else if (kind === Kind.Call && depth <= 5) {
      // `register("name")` gives a field its name.
      if (tree.kind(argument(tree, node, 0)) === Kind.String) props.set('name', refTo(argument(tree, node, 0)));
      for (const part of tree.children(node, 1)) addProps(resolver, refTo(part, scope), props, depth + 1);
    }
    props.isOpen ||= whole
      ? whole.isOpen
      : ![Kind.Object, Kind.Null, Kind.Empty, Kind.Undefined].includes(kind) && !isMerged;
  }
}

export function viewOfCall(resolver: Resolver, { node: call, scope }: Ref): View {
  const { ev } = resolver;
  const { tree } = ev;
  const [type = 0, second = 0, ...rest] = tree.children(call, 1);
  const props = new Props();
  const isVue2 = makerAt(ev, call) === 'vue2';
  const lacksProps =
    tree.kind(second) === Kind.Array || (isVue2 && /^(?:_l|_t|concat)$/.test(methodName(tree, second)));
  if (!lacksProps) addProps(resolver, refTo(second, scope), props);

  // After the props, `jsx` takes a key, `createElement` children, and Vue 3 its children and then numbers.
  const name = nameOf(ev, call + 1);
  const given = lacksProps ? [second] : name.startsWith('jsx') || propertyValue(tree, second, 'children') ? [] : rest;
  const end = given.findIndex((node) => tree.kind(node) === Kind.Number);
  const content = (end < 0 ? given : given.slice(0, end)).filter((node) => tree.kind(node) !== Kind.Null);
  const [first = 0] = content;
  const slots =
    tree.kind(first) === Kind.Call && tree.kind(argument(tree, first, 0)) === Kind.Object
      ? argument(tree, first, 0)
      : first;
  if (tree.kind(slots) === Kind.Object && propertyValue(tree, slots, '_')) {
    addProps(resolver, refTo(slots, scope), props);
    if (slots !== first) addSlots(resolver, refTo(tree.last(first), scope), props);
  } else if (content.length) props.set('children', ...content.map((node) => refTo(node, scope)));

  const own = typeAt(resolver, refTo(type, scope), call);
  props.isOpen ||= own.isWrapped;
  return {
    site: tree.kind(type) === Kind.String && !templateAround(ev, call) ? type : call,
    scope,
    props,
    name: own.name,
    code: own.code,
  };
}
