// The inputs of the app's forms: elements, and the objects that form builders take.
import { behaviourAt } from '../../../evaluate/behaviours.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import {
  BOUND_ATTRIBUTE,
  CHANGE_ATTRIBUTE,
  INPUT_TAG,
  INPUT_TYPES,
  NAME_ATTRIBUTES,
  NATIVE_INPUTS,
  NESTED_ATTRIBUTES,
  RULE_ATTRIBUTES,
  VALUE_ATTRIBUTES,
} from '../../../lexicon/validation.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, propertyValue } from '../../../syntax/shapes.ts';
import { appTexts, inCodeOrder, namedInApp } from '../../../flow/app-code.ts';
import { homeOf } from '../../views/homes.ts';
import { findIn } from '../../../flow/subtrees.ts';
import { type Subject, subjectAt } from '../conditions/subjects.ts';

export interface Control {
  /** The element, or the object that describes the field. */
  readonly site: Node;
  readonly home: Node;
  /** The expression of each attribute. */
  readonly attributes: ReadonlyMap<string, Node>;
  /** What it edits. */
  readonly subject: Subject | undefined;
}

function addAttributes(ev: Evaluator, given: Node, into: Map<string, Node>): Map<string, Node> {
  const { tree } = ev;
  if (tree.kind(given) === Kind.Call) {
    const [first = 0, options = 0] = tree.children(given, 1);
    // `{...register("name",rules)}`; otherwise a helper that merges props.
    if (tree.kind(first) === Kind.String && tree.size(given + 1) <= 2 && /^[a-z][\w.]*$/i.test(tree.text(first))) {
      into.set('name', first).set('onChange', given);
      if (tree.kind(options) === Kind.Object) into.set('rules', options);
    } else for (const part of tree.children(given, 1)) addAttributes(ev, part, into);
  }
  if (tree.kind(given) !== Kind.Object) return into;
  for (let entry = tree.first(given); entry; entry = tree.next(entry)) {
    const key = tree.text(entry);
    if (tree.kind(entry) === Kind.Spread)
      addAttributes(ev, tree.kind(entry + 1) === Kind.Logical ? tree.last(entry + 1) : entry + 1, into);
    else if (NESTED_ATTRIBUTES.has(key) && tree.kind(entry + 1) === Kind.Object) addAttributes(ev, entry + 1, into);
    else if (key === 'model' && propertyValue(tree, entry + 1, 'callback'))
      into.set('value', propertyValue(tree, entry + 1, 'value')).set('onChange', entry);
    else if (key === 'on' && propertyValue(tree, entry + 1, 'input')) into.set('onChange', entry);
    else into.set(key, entry + 1);
  }
  return into;
}

/** Vue 3 gives a native input's `v-model` only as `"onUpdate:modelValue":e=>x.value=e`. */
function assignedIn({ tree }: Evaluator, handler: Node): Node {
  const assignment = findIn(
    tree,
    handler,
    (node) => tree.is(node, Kind.Assign, '=') && tree.kind(node + 1) === Kind.Member,
  );
  return assignment && assignment + 1;
}

function controlFrom(ev: Evaluator, site: Node, attributes: ReadonlyMap<string, Node>): Control {
  const bound = VALUE_ATTRIBUTES.map((key) => attributes.get(key)).find(Boolean);
  const subject = subjectAt(ev, bound ?? assignedIn(ev, attributes.get('onUpdate:modelValue') ?? 0));
  return { site, home: homeOf(ev, site), attributes, subject };
}

function isInput({ tree }: Evaluator, type: Node, attributes: ReadonlyMap<string, Node>): boolean {
  const keys = [...attributes.keys()];
  if (tree.is(attributes.get('type') ?? 0, Kind.String, 'hidden')) return false;
  if (/switch|progress|rating|pagination/i.test(tree.text(type))) return false;
  if (tree.kind(type) === Kind.String && !tree.text(type).includes('-')) return INPUT_TAG.test(tree.text(type));
  const changes = keys.some((key) => CHANGE_ATTRIBUTE.test(key));
  const isNamed = NAME_ATTRIBUTES.some((key) => attributes.has(key));
  if (changes && (isNamed || VALUE_ATTRIBUTES.some((key) => attributes.has(key)))) return true;
  const isConstrained = keys.some((key) => BOUND_ATTRIBUTE.test(key) || RULE_ATTRIBUTES.has(key));
  if (INPUT_TYPES.has(tree.text(attributes.get('type') ?? 0))) return isNamed || isConstrained;
  return isNamed ? isConstrained || attributes.has('placeholder') : isConstrained && attributes.has('label');
}

/** `{name:"age",label:"Age",type:"number",min:1}` */
function isDescription({ tree }: Evaluator, attributes: ReadonlyMap<string, Node>): boolean {
  const isNamed = [...NAME_ATTRIBUTES, 'key', 'id'].some((key) => tree.kind(attributes.get(key) ?? 0) === Kind.String);
  // A table's column has a name and a label too.
  const isEdited = [...attributes.keys()].some(
    (key) => RULE_ATTRIBUTES.has(key) || /^(?:type|component|m(?:in|ax)(?:length)?)$/i.test(key),
  );
  return isNamed && (attributes.has('placeholder') || (attributes.has('label') && isEdited));
}

const isInputKey = (key: string): boolean =>
  BOUND_ATTRIBUTE.test(key) ||
  RULE_ATTRIBUTES.has(key) ||
  CHANGE_ATTRIBUTE.test(key) ||
  /^(?:type|placeholder|model)$/.test(key);

/** The element or description that an entry is an attribute of. */
function holderOf(ev: Evaluator, entry: Node): Node {
  const { tree } = ev;
  let props = tree.parent(entry);
  if (tree.kind(props) !== Kind.Object) return 0;
  while (tree.kind(props - 1) === Kind.Property && NESTED_ATTRIBUTES.has(tree.text(props - 1)))
    props = tree.parent(props - 1);
  // Helpers that merge props stand between an element and its object.
  for (let given = props; tree.kind(tree.parent(given)) === Kind.Call; given = tree.parent(given)) {
    const call = tree.parent(given);
    const type = argument(tree, call, 0);
    const isProps = tree.next(type) === given && tree.kind(type) !== Kind.Object;
    if (isProps && (tree.kind(type) !== Kind.Call || behaviourAt(ev, call) === 'element' || tree.size(type) < 5))
      return call;
  }
  return props;
}

export function findControls(ev: Evaluator): Control[] {
  const { tree } = ev;
  const keys = appTexts(ev, Kind.Property).filter((text) => text.length < 24 && isInputKey(text));
  const holders = namedInApp(ev, keys, Kind.Property)
    .filter((entry) => tree.text(entry) !== 'type' || INPUT_TYPES.has(tree.text(entry + 1)))
    .map((entry) => holderOf(ev, entry));
  const natives = namedInApp(ev, NATIVE_INPUTS, Kind.String)
    .map((tag) => tree.parent(tag))
    .filter((call) => behaviourAt(ev, call) === 'element');
  return inCodeOrder(new Set([...holders, ...natives])).flatMap((site) => {
    const isCall = tree.kind(site) === Kind.Call;
    const attributes = addAttributes(ev, isCall ? argument(tree, site, 1) : site, new Map());
    const fits = isCall ? isInput(ev, argument(tree, site, 0), attributes) : isDescription(ev, attributes);
    return fits ? [controlFrom(ev, site, attributes)] : [];
  });
}
