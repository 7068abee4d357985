// Parameters and props that turn a branch on or off: `showAudit&&jsx(Audit)`, `if(mode==="edit")`.
import { behaviourAt, behaviourOfFunction, nameOf } from '../../evaluate/behaviours.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { INJECTED_PROPS, PLAIN_WRAPPERS } from '../../models/components.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, callOf, mentions, propertyValue } from '../../syntax/shapes.ts';
import { namedInApp } from '../app-code.ts';
import { isTopLevel } from './members.ts';
import { angularDefinitions, selfAt } from './selves.ts';
import { optionsByRender } from './templates.ts';

export interface Switch {
  /** The function or the component as its users refer to it, with its wrappers. */
  readonly owner: Node;
  readonly position: number;
  /** The prop or option, or '' for the whole argument. */
  readonly key: string;
  /** Its default value, or 0. */
  readonly fallback: Node;
  readonly style: 'plain' | 'vue' | 'angular';
  /** For the rest of a pattern: the keys that it lacks. */
  readonly without?: readonly string[];
  /** Whether the owner does not declare it, and only hands it on. */
  readonly isAttribute?: boolean;
}

const isFirstArgument = ({ tree }: Evaluator, node: Node): boolean =>
  tree.kind(tree.parent(node)) === Kind.Call && argument(tree, tree.parent(node), 0) === node;

/** Whether a call gives back its first argument with the same parameters: `memo(Card)`. */
export function isPlainlyWrapped(ev: Evaluator, node: Node, isVue: boolean): boolean {
  return isFirstArgument(ev, node) && (isVue || PLAIN_WRAPPERS.has(nameOf(ev, ev.tree.parent(node) + 1)));
}

function wrapped(ev: Evaluator, code: Node, isVue: boolean): Node {
  let owner = code;
  while (isPlainlyWrapped(ev, owner, isVue)) owner = ev.tree.parent(owner);
  return ev.tree.is(owner - 1, Kind.Member, 'exports') ? owner - 1 : owner;
}

function propsOf(ev: Evaluator, options: Node): Switch {
  return { owner: wrapped(ev, options, true), position: 0, key: '', fallback: 0, style: 'vue' };
}

function wholeArgument(ev: Evaluator, fn: Node, position: number, fallback: Node): Switch {
  if (position === 0 && ev.tree.is(fn - 1, Kind.Property, 'setup')) return propsOf(ev, ev.tree.parent(fn - 1));
  return { owner: wrapped(ev, fn, false), position, key: '', fallback, style: 'plain' };
}

/** `list` holds the entries of a pattern, or their names. */
function restOf({ tree }: Evaluator, whole: Switch | false, list: Node): Switch | false {
  const names = tree.children(list).map((entry) => tree.text(entry));
  return whole && !whole.key && { ...whole, without: [...(whole.without ?? []), ...names] };
}

const defaultedProps = tabled((ev, _: undefined): Set<string> => {
  const { tree } = ev;
  const tables = namedInApp(ev, ['defaultProps'])
    .map((key) => (tree.kind(key) === Kind.Property ? key + 1 : assignedTo(tree, key) || tree.next(key)))
    .filter((table) => tree.kind(table) === Kind.Object);
  return new Set(tables.flatMap((table) => tree.children(table).map((entry) => tree.text(entry))));
});

export function keyOf(ev: Evaluator, whole: Switch | false, key: string, fallback: Node): Switch | false {
  const { tree } = ev;
  if (!whole || whole.key || whole.without?.includes(key)) return false;
  if (INJECTED_PROPS.has(key) || defaultedProps(ev, undefined).has(key)) return false;
  const startsEmpty = !whole.fallback || (tree.kind(whole.fallback) === Kind.Object && !tree.first(whole.fallback));
  if (whole.style !== 'vue') return startsEmpty && { ...whole, key, fallback };
  let options = whole.owner;
  if (tree.kind(options) === Kind.Member) options++;
  while (tree.kind(options) === Kind.Call) options = argument(tree, options, 0);
  const props = propertyValue(tree, options, 'props');
  if (tree.kind(props) === Kind.Array) return mentions(tree, props, key) && { ...whole, key };
  const declared = tree.kind(props) === Kind.Object ? propertyValue(tree, props, key) : 0;
  const isPlain = [Kind.Object, Kind.Array, Kind.Global].includes(tree.kind(declared));
  return isPlain && { ...whole, key, fallback: propertyValue(tree, declared, 'default') };
}

/** The switch that a parameter, a variable or an entry of a pattern receives. */
function receivedBy(ev: Evaluator, target: Node): Switch | false {
  const { tree } = ev;
  const hasDefault = tree.kind(tree.parent(target)) === Kind.Default;
  const fallback = hasDefault ? tree.next(target) : 0;
  const place = hasDefault ? tree.parent(target) : target;
  const parent = tree.parent(place);
  switch (tree.kind(parent)) {
    case Kind.Function:
      return wholeArgument(ev, parent, tree.position(place), fallback);
    case Kind.Declarator:
      return switchAt(ev, tree.next(place));
    case Kind.Spread:
      if (tree.kind(tree.parent(parent)) !== Kind.ObjectPattern) return false;
      return restOf(ev, receivedBy(ev, tree.parent(parent)), tree.parent(parent));
    case Kind.Property:
      if (tree.has(parent, Flag.Computed)) return false;
      return keyOf(ev, receivedBy(ev, tree.parent(parent)), tree.text(parent), fallback);
    default:
      return false;
  }
}

const switchIn = tabled((ev, binding: Binding): Switch | false => {
  const { bindings } = ev;
  const kind = bindings.kind(binding);
  const found =
    (kind === BindingKind.Parameter || kind === BindingKind.Variable) && receivedBy(ev, bindings.declaration(binding));
  return found && bindings.writes(binding).length === 1 && found;
}, false);

/** `options.force??=isStale` */
const isChanged = tabled(({ tree, bindings }, binding: Binding): boolean =>
  bindings.reads(binding).some((read) => tree.kind(read - 1) === Kind.Member && tree.kind(read - 2) === Kind.Assign),
);

/** `arguments.length>1&&void 0!==arguments[1]?arguments[1]:{}` */
function loweredDefault(ev: Evaluator, choice: Node): Switch | false {
  const { tree } = ev;
  const given = tree.next(choice + 1);
  const isArgument = tree.kind(given) === Kind.Index && tree.is(given + 1, Kind.Global, 'arguments');
  if (!isArgument || tree.kind(given + 2) !== Kind.Number) return false;
  return wholeArgument(ev, tree.enclosing(choice, Kind.Function), tree.number(given + 2), tree.last(choice));
}

/** An Angular input that only its binding changes: `canEdit=false` or `canEdit=input(false)`. */
function angularInput(ev: Evaluator, self: Node, name: string, isSignal: boolean): Switch | false {
  const { tree } = ev;
  const inputs = propertyValue(tree, angularDefinitions(ev, undefined).get(self) ?? 0, 'inputs');
  const declared = propertyValue(tree, inputs, name);
  // `"canEdit"`, or `[flags,"canEdit"]`. A longer list renames or transforms it.
  const key = tree.kind(declared) === Kind.Array && tree.size(declared) === 3 ? declared + 2 : declared;
  if (!tree.is(key, Kind.String, name) || propertyValue(tree, inputs, `${name}Change`)) return false;
  const { initialiser, members } = shapeOf(ev, self);
  const assigned = tree.named(name, Kind.Member).flatMap((member) => assignedTo(tree, member) || []);
  const own = assigned.filter((value) => tree.contains(self, value) || !selfAt(ev, tree.parent(value) + 2));
  if (own.some((value) => tree.enclosing(value, Kind.Function) !== initialiser)) return false;
  const initial = own[0] ?? members.get(name)?.value ?? 0;
  if (isSignal !== (tree.kind(initial) === Kind.Call)) return false;
  const fallback = isSignal ? argument(tree, initial, 0) : tree.kind(initial) === Kind.Empty ? 0 : initial;
  return { owner: wrappedClass(ev, self), position: 0, key: name, fallback, style: 'angular' };
}

/** A class with the function that a compiler puts around it: `(()=>{class Card{…}return Card})()`. */
function wrappedClass(ev: Evaluator, self: Node): Node {
  const wrapper = callOf(ev.tree, ev.tree.enclosing(self, Kind.Function));
  return wrapper && !isTopLevel(ev, self) ? wrapper : self;
}

/** `this.props` in React, and `this.canEdit` in Vue and Angular. */
function ownProp(ev: Evaluator, self: Node, name: string): Switch | false {
  if (ev.tree.kind(self) === Kind.Object) return keyOf(ev, propsOf(ev, self), name, 0);
  if (name !== 'props') return angularInput(ev, self, name, false);
  return { owner: wrappedClass(ev, self), position: 0, key: '', fallback: 0, style: 'plain' };
}

/** An attribute that is given to the Vue component whose template has an element at its root. */
export function attributeAround(ev: Evaluator, element: Node, key: string): Switch | false {
  const { tree } = ev;
  const render = tree.enclosing(element, Kind.Function);
  const setup = tree.enclosing(render, Kind.Function);
  const isInSetup = tree.is(setup - 1, Kind.Property, 'setup');
  const options = optionsByRender(ev, undefined).get(render) ?? (isInSetup && tree.parent(setup - 1));
  return options !== false && { ...propsOf(ev, options), key, isAttribute: true };
}

/** The switch that an expression reads. */
export function switchAt(ev: Evaluator, node: Node): Switch | false {
  const { tree, bindings } = ev;
  if (bindings.of(node)) return switchIn(ev, bindings.of(node));
  switch (tree.kind(node)) {
    case Kind.Conditional:
      return loweredDefault(ev, node);
    case Kind.Call: {
      // Babel's `withoutProperties(props,["name"])` is the rest of a pattern.
      const behaviour =
        tree.kind(node + 1) === Kind.Function ? behaviourOfFunction(ev, node + 1) : behaviourAt(ev, node);
      const taken = behaviour === 'identity' ? definitionOf(ev, argument(tree, node, 1)) : 0;
      if (tree.kind(taken) === Kind.Array) return restOf(ev, switchAt(ev, argument(tree, node, 0)), taken);
      const self = tree.kind(node + 1) === Kind.Member && !tree.next(node + 1) && selfAt(ev, node + 2);
      return !!self && angularInput(ev, self, tree.text(node + 1), true);
    }
    case Kind.Member: {
      const self = selfAt(ev, node + 1);
      if (self) return ownProp(ev, self, tree.text(node));
      const whole = switchAt(ev, node + 1);
      if (!whole || (bindings.of(node + 1) && isChanged(ev, bindings.of(node + 1)))) return false;
      return keyOf(ev, whole, tree.text(node), 0);
    }
    default:
      return false;
  }
}
