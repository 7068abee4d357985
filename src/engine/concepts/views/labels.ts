// The words that a user sees on or beside an element.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { methodName, propertyValue } from '../../syntax/shapes.ts';
import { messageAt } from '../messages/message-at.ts';
import { translatedAt } from '../messages/translated.ts';
import type { Reading } from '../../flow/reading.ts';

const LONGEST_LABEL = 60;
const TEXT_KEYS = /^(?:children|default|label|text|title|tooltip|aria-label|buttonText|content|primary|textContent)$/;
const HOLDING_KEYS = /^(?:attrs|props|domProps|tooltipProps|show|scopedSlots|fn)$/;

export function tidyLabel(text: string | undefined): string | undefined {
  const label = text?.replace(/\s+/g, ' ').replace(/^\s+|[\s:*]+$/g, '');
  const isWords =
    label &&
    /\p{L}{2}/u.test(label.replace(/\{\w*\}/g, '')) &&
    !/^\w+(?:[_.:][\w-]+)+$|^[a-z]+(?:[A-Z-]\w*)+$|ing\b.*(?:…|\.\.\.)$/.test(label);
  return isWords && label.length <= LONGEST_LABEL ? label : undefined;
}

/** Whether a call makes an element. Vue 2's `createElement` is a local, and Vue 3 has several makers. */
export function isElement(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  if (tree.kind(call) !== Kind.Call) return false;
  const [type = 0, second = 0] = tree.children(call, 1);
  const isBare = !methodName(tree, call) || ev.bindings.of(call + 1) !== 0;
  const takesProps = [Kind.Object, Kind.Null, Kind.Array].includes(tree.kind(second));
  const isTag = tree.kind(type) !== Kind.String || /^[a-z][a-z\d-]*$/i.test(tree.text(type));
  return (
    (isBare && takesProps && isTag && tree.kind(type) !== Kind.Object) ||
    (second !== 0 && behaviourAt(ev, call) === 'element')
  );
}

/** An element's props and children. After those, `jsx` takes a key and Vue 3 a number and the names of props. */
function contentOf({ tree }: Evaluator, element: Node): Node[] {
  // Vue's `withDirectives(element,[…])`
  if (tree.kind(tree.child(element, 2)) === Kind.Array && tree.size(tree.child(element, 1)) > 4)
    return [tree.child(element, 1)];
  const given = tree.children(element, 2);
  const end = propertyValue(tree, given[0] ?? 0, 'children')
    ? 1
    : given.findIndex((node) => tree.kind(node) === Kind.Number);
  return end < 0 ? given : given.slice(0, end);
}

/** The first text that an element, or any expression among its children, shows. */
export function textShownBy(reading: Reading, node: Node, depth = 0): string | undefined {
  const { tree } = reading.ev;
  const first = (nodes: readonly Node[]): string | undefined => {
    for (const one of depth < 14 ? nodes.slice(0, 12) : []) {
      const text = textShownBy(reading, one, depth + 1);
      if (text) return text;
    }
    return undefined;
  };
  switch (tree.kind(node)) {
    case Kind.String:
      // A single word in lower case is an icon's name more often than a label.
      return /^[a-z]+$/.test(tree.text(node)) ? undefined : tidyLabel(messageAt(reading, node)?.text);
    case Kind.Template:
      return tidyLabel(messageAt(reading, node)?.text);
    case Kind.Object: {
      const under = (keys: RegExp): Node[] =>
        tree
          .children(node)
          .flatMap((entry) => (tree.kind(entry) === Kind.Property && keys.test(tree.text(entry)) ? entry + 1 : []));
      return first([...under(TEXT_KEYS), ...under(HOLDING_KEYS)]);
    }
    case Kind.Call: {
      const translated = translatedAt(reading, node)[0];
      if (translated) return tidyLabel(translated.text);
      if (isElement(reading.ev, node)) return first(contentOf(reading.ev, node));
      return tree.size(node + 1) <= 2 && !/^(?:map|filter|includes)$/.test(methodName(tree, node))
        ? first(tree.children(node, 1).slice(0, 1))
        : undefined;
    }
    case Kind.Conditional:
      return first(tree.children(node, 1).reverse());
    case Kind.Array:
    case Kind.Sum:
    case Kind.Spread:
      return first(tree.children(node));
    case Kind.Function:
    case Kind.Block:
    case Kind.Return:
    case Kind.Sequence:
    case Kind.Logical:
    case Kind.Assign:
      return first([tree.last(node)]);
    default:
      return undefined;
  }
}

/** The label of a wrapper such as `<Field label>`, or a label that stands just before. */
export function labelAround(reading: Reading, element: Node): string | undefined {
  const { tree } = reading.ev;
  let levels = 0;
  for (let child = element; child && levels < 3; child = tree.parent(child)) {
    const parent = tree.parent(child);
    const kind = tree.kind(parent);
    if (kind === Kind.Block || kind === Kind.Declarator) break;
    const props = kind === Kind.Call ? tree.child(parent, 2) : parent;
    const attributes = tree.kind(props) === Kind.Object ? propertyValue(tree, props, 'attrs') || props : 0;
    const given = propertyValue(tree, attributes, 'label');
    if (given) return textShownBy(reading, given);
    if (kind === Kind.Call && isElement(reading.ev, parent)) levels++;
    const position = kind === Kind.Array || kind === Kind.Call ? tree.position(child) - 1 : -1;
    const before = position >= (kind === Kind.Call ? 3 : 0) ? tree.child(parent, position) : 0;
    const isLabel =
      tree.is(tree.child(before, 1), Kind.String, 'label') || tree.is(tree.child(parent, 1), Kind.String, 'label');
    const isLead = levels < 2 && position === 0 && tree.size(before) < 40;
    const text = before && (isLabel || isLead) ? textShownBy(reading, before) : undefined;
    if (text && (isLabel || text.split(' ').length < 5)) return text;
  }
  return undefined;
}
