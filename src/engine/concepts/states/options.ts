// Lists of options, and the field of the control that offers them.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { isBlank } from '../entities/places.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { MOST_VALUES, wordAt } from './constants.ts';

export interface Control {
  /** The field that it edits, where it says so. */
  readonly field: string;
  /** Its field's name, its caption and its id, the surest first. */
  readonly names: readonly string[];
  /** The expression whose value it shows, or 0. */
  readonly bound: Node;
  /** The fields of the form, where the form is written as a list of definitions. */
  readonly form: readonly string[];
}

const OPTION_KEYS = /^(?:options|items|choices|enum|values)$/;
/** Keys that a field's definition nests its options under. */
const NESTING_KEYS = /^(?:attrs|options|meta|props|\w+(?:Props|Options))$/;
const FIELD_KEYS = ['field', 'name', 'prop', 'dataIndex'];
const CAPTION_KEYS = ['label', 'text', 'title', 'name'];

function firstOf(tree: Tree, object: Node, keys: readonly string[]): Node {
  return tree.kind(object) === Kind.Object ? valueUnder(tree, object, keys) : 0;
}

/** The object that holds an option's value: `{value,label}` itself, or the props of `<Option value>`. */
function propsOf(tree: Tree, option: Node): Node {
  if (tree.kind(option) !== Kind.Call) return option;
  const props = argument(tree, option, 1);
  return firstOf(tree, props, ['attrs']) || props;
}

function valueOf(tree: Tree, option: Node): Node {
  const value = firstOf(tree, propsOf(tree, option), ['value']);
  const isCaptioned = tree.kind(option) === Kind.Call || tree.child(option, 1) !== 0;
  return isCaptioned ? value : 0;
}

/** The options among the items of a list or the children of `createElement`. One that stands for no choice is left out. */
export function optionsIn(ev: Evaluator, holder: Node): { values: string[]; options: Node[] } | undefined {
  const { tree } = ev;
  const values: string[] = [];
  const options: Node[] = [];
  const first = tree.kind(holder) === Kind.Call ? argument(tree, holder, 2) : tree.first(holder);
  for (let option = first; option; option = tree.next(option)) {
    const value = valueOf(tree, option);
    const word = value ? wordAt(ev, value) : undefined;
    if (word && values.length < MOST_VALUES) {
      values.push(word.text);
      options.push(option);
    } else if (value ? !isBlank(tree, value) || tree.text(value) : !firstOf(tree, option, ['divider'])) {
      return undefined;
    }
  }
  return values.length > 1 ? { values, options } : undefined;
}

/** `"Mode"`, and the key in `t("orders.mode")`. */
function textOf(tree: Tree, node: Node): string {
  const text = tree.kind(node) === Kind.Call ? argument(tree, node, 0) : node;
  return tree.kind(text) === Kind.String ? tree.text(text) : '';
}

/** What the keys of the options' captions begin with: "refund_reason" for `t("orders.refund_reason.late")` and so on. */
export function topicOfCaptions({ tree }: Evaluator, options: readonly Node[]): string {
  const keys = options.map((option) => textOf(tree, firstOf(tree, propsOf(tree, option), CAPTION_KEYS)));
  let [topic = ''] = keys;
  for (const key of keys) while (!key.startsWith(topic)) topic = topic.slice(0, -1);
  return /([\w-]+)[._][^._ ]*$/.exec(topic)?.[1] ?? '';
}

/** A control's `label`, or the text of the element before it. */
function captionOf(tree: Tree, props: Node): string {
  const control = tree.parent(props);
  const isListed = tree.kind(control) === Kind.Call && tree.kind(tree.parent(control)) === Kind.Array;
  const before = isListed ? tree.child(tree.parent(control), Math.max(0, tree.position(control) - 1)) : control;
  const beside = before === control ? 0 : firstOf(tree, argument(tree, before, 1), ['children']);
  const caption = textOf(tree, firstOf(tree, props, ['label']) || beside);
  return /^[a-z]+(?: [a-z]+){0,2}(?=:?$)|(?<=\w\.)[\w-]+$/i.exec(caption)?.[0] ?? '';
}

/** `{...register("mode"),children}`, which Babel makes `merge(merge({},register("mode")),{},{children})`. */
function registeredField(tree: Tree, props: Node): string {
  const isMerged = tree.kind(tree.parent(props)) === Kind.Call && tree.kind(props - 1) === Kind.Object;
  const from = isMerged ? tree.parent(props) : tree.kind(props + 1) === Kind.Spread ? props + 1 : 0;
  for (let node = from, after = isMerged ? props : tree.after(from); node < after; node++) {
    if (tree.kind(node) === Kind.String && tree.kind(tree.parent(node)) === Kind.Call) return tree.text(node);
  }
  return '';
}

function fieldOf(tree: Tree, props: Node): string {
  const field = firstOf(tree, props, FIELD_KEYS);
  return tree.kind(field) === Kind.String ? tree.text(field) : '';
}

/** `{options:[…],name:"mode"}`, `{attrs:{items:[…]},model:{value}}`, `{field:"mode",meta:{options:{choices:[…]}}}` */
function controlAt(tree: Tree, inner: Node): Control {
  let props = inner;
  while (!fieldOf(tree, props) && tree.kind(props - 1) === Kind.Property && NESTING_KEYS.test(tree.text(props - 1)))
    props = tree.parent(props - 1);
  const bound =
    firstOf(tree, firstOf(tree, props, ['model']), ['value']) ||
    firstOf(tree, inner, ['modelValue', 'model-value', 'value']);
  const id = textOf(tree, firstOf(tree, inner, ['id']));
  const siblings = tree.kind(tree.parent(props)) === Kind.Array ? tree.children(tree.parent(props)) : [];
  const field = fieldOf(tree, props) || registeredField(tree, props);
  return {
    field,
    names: [field, captionOf(tree, inner), id].filter(Boolean),
    bound,
    form: siblings.map((sibling) => fieldOf(tree, sibling)).filter(Boolean),
  };
}

/** The props of the element whose children these are, in JSX, `createElement` or a Vue slot. */
function propsAround(tree: Tree, children: Node): Node {
  let node = children;
  for (let level = 0; level < 6; level++, node = tree.parent(node)) {
    const parent = tree.parent(node);
    if (tree.is(parent, Kind.Property, 'children')) return tree.parent(parent);
    if (tree.kind(parent) === Kind.Call && tree.position(node) > 2) return argument(tree, parent, 1);
    if (tree.kind(parent) === Kind.Property && tree.text(parent) !== 'default') break;
  }
  return 0;
}

/** The control that a list is given to, as its options or as its children. */
export function controlOf({ tree }: Evaluator, list: Node): Control | undefined {
  const parent = tree.parent(list);
  if (tree.kind(parent) === Kind.Property && OPTION_KEYS.test(tree.text(parent)))
    return controlAt(tree, tree.parent(parent));
  // `<select name="mode">{MODES.map(…)}</select>`
  const isMapped = tree.is(parent, Kind.Member, 'map');
  const isWritten = tree.kind(list) === Kind.Array && tree.kind(list + 1) === Kind.Call;
  const isParent = tree.kind(list) === Kind.Call && valueOf(tree, argument(tree, list, 2)) !== 0;
  const props = isParent ? argument(tree, list, 1) : isMapped || isWritten ? propsAround(tree, list) : 0;
  return tree.kind(props) === Kind.Object ? controlAt(tree, props) : undefined;
}
