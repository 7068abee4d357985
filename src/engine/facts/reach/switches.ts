// Parameters and props that turn a branch on or off: `showAudit&&jsx(Audit)`, `if(mode==="edit")`.
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { INJECTED_PROPS, PLAIN_WRAPPERS } from '../../models/components.ts';
import { implied } from '../../syntax/guards.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, propertyValue } from '../../syntax/shapes.ts';

export interface Switch {
  /** The function or the component as its users refer to it, with its wrappers. */
  readonly owner: Node;
  readonly position: number;
  /** The prop or option, or '' for the whole argument. */
  readonly key: string;
  /** Its default value, or 0. */
  readonly fallback: Node;
  readonly isVueProp: boolean;
}

/** What a switch must be for a branch to run. */
export interface Condition {
  readonly of: Switch;
  readonly holds: boolean;
  /** The string that it is compared with. Without one, it is tested for truth. */
  readonly equals?: string | undefined;
}

const MOST_HOPS = 4;

const isFirstArgument = ({ tree }: Evaluator, node: Node): boolean =>
  tree.kind(tree.parent(node)) === Kind.Call && argument(tree, tree.parent(node), 0) === node;

/** Whether a call gives back its first argument with the same parameters: `memo(Card)`. */
export function isPlainlyWrapped(ev: Evaluator, node: Node, isVue: boolean): boolean {
  return isFirstArgument(ev, node) && (isVue || PLAIN_WRAPPERS.has(nameOf(ev, ev.tree.parent(node) + 1)));
}

function wholeArgument(ev: Evaluator, fn: Node, position: number, fallback: Node): Switch {
  const isVueProp = position === 0 && ev.tree.is(fn - 1, Kind.Property, 'setup');
  let owner = isVueProp ? ev.tree.parent(fn - 1) : fn;
  while (isPlainlyWrapped(ev, owner, isVueProp)) owner = ev.tree.parent(owner);
  return { owner, position, key: '', fallback, isVueProp };
}

const defaultedProps = tabled(({ tree, origins }, _: undefined): Set<string> => {
  const tables = tree
    .named('defaultProps', Kind.Member)
    .map((member) => (origins.isLibrary(member) ? 0 : assignedTo(tree, member)))
    .filter((table) => tree.kind(table) === Kind.Object);
  return new Set(tables.flatMap((table) => tree.children(table).map((entry) => tree.text(entry))));
});

function keyOf(ev: Evaluator, whole: Switch | false, key: string, fallback: Node): Switch | false {
  const { tree } = ev;
  if (!whole || whole.key || INJECTED_PROPS.has(key) || defaultedProps(ev, undefined).has(key)) return false;
  const startsEmpty = !whole.fallback || (tree.kind(whole.fallback) === Kind.Object && !tree.first(whole.fallback));
  if (!whole.isVueProp) return startsEmpty && { ...whole, key, fallback };
  let options = whole.owner;
  while (tree.kind(options) === Kind.Call) options = argument(tree, options, 0);
  const props = propertyValue(tree, options, 'props');
  const declared = tree.kind(props) === Kind.Object ? propertyValue(tree, props, key) : 0;
  const isPlain = tree.kind(declared) === Kind.Object || tree.kind(declared) === Kind.Global;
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

/** The switch that an expression reads. */
export function switchAt(ev: Evaluator, node: Node): Switch | false {
  const { tree, bindings } = ev;
  if (bindings.of(node)) return switchIn(ev, bindings.of(node));
  if (tree.kind(node) === Kind.Conditional) return loweredDefault(ev, node);
  const whole = tree.kind(node) === Kind.Member && switchAt(ev, node + 1);
  return (
    whole && !(bindings.of(node + 1) && isChanged(ev, bindings.of(node + 1))) && keyOf(ev, whole, tree.text(node), 0)
  );
}

/** The expression behind `shown`, or behind `shown.value` where `shown=computed(()=>…)`. */
function spelledOut(ev: Evaluator, test: Node): Node {
  const { tree, bindings } = ev;
  if (!tree.is(test, Kind.Member, 'value')) return bindings.of(test) && bindings.definition(bindings.of(test));
  const made = bindings.of(test + 1) && definitionOf(ev, test + 1);
  const getter = tree.kind(made) === Kind.Call && behaviourAt(ev, made) ? argument(tree, made, 0) : 0;
  return tree.kind(getter) === Kind.Function ? tree.last(getter) : 0;
}

/** The conditions on switches that follow from a test's outcome. */
export function conditionsOf(ev: Evaluator, whole: Node, outcome: boolean, hops = 0): Condition[] {
  const { tree } = ev;
  return implied(tree, whole, outcome).flatMap(({ test, holds }): Condition[] => {
    if (tree.kind(test) === Kind.Binary) {
      const [left, right] = [test + 1, tree.last(test)];
      const [read, text] = tree.kind(left) === Kind.String ? [right, left] : [left, right];
      const of = tree.kind(text) === Kind.String && /^[=!]==?$/.test(tree.text(test)) && switchAt(ev, read);
      return of ? [{ of, holds: holds === tree.text(test).startsWith('='), equals: tree.text(text) }] : [];
    }
    const of = switchAt(ev, test);
    if (of) return [{ of, holds }];
    const meant = hops < MOST_HOPS ? spelledOut(ev, test) : 0;
    return meant ? conditionsOf(ev, meant, holds, hops + 1) : [];
  });
}
