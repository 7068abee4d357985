// Objects that outlive a call, such as components, services and stores: what is kept in them is read elsewhere by name.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { nameOf, behaviourAt } from '../../evaluate/behaviours.ts';
import { subclassesOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled, NO_ASSUMPTIONS } from '../../evaluate/evaluator.ts';
import { ancestryOf } from '../../evaluate/instances.ts';
import { VAGUE_NAMES, COMMON_FIELDS, ENVELOPE_FIELDS } from '../../lexicon/data-words.ts';
import { addTo } from '../../spec/grouping.ts';
import { type Node, BindingKind, Kind, Flag } from '../../syntax/kinds.ts';
import { returnsOf, outcomeOf, assignedTo, methodName } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import type { Value } from '../../values/value.ts';
import { componentAt } from '../angular-templates.ts';
import { namedInApp } from '../app-code.ts';
import { appFunction } from '../app-functions.ts';
import { selfAt } from '../reach/selves.ts';
import { hasAnyKey } from '../subtrees.ts';
import { templateAround, ownersOfTemplate } from '../templates.ts';
import { Flow } from './graph.ts';
import { isSubscribed } from './svelte.ts';
import { give } from './targets.ts';

/** The options of the Vue component whose `setup` takes, or whose returned render function takes, a parameter. */
function optionsTaking(ev: Evaluator, expression: Node): Node {
  const { tree, bindings } = ev;
  const binding = bindings.of(definitionOf(ev, expression));
  const fn = bindings.kind(binding) === BindingKind.Parameter ? bindings.owner(binding) : 0;
  if (!fn || bindings.declaration(binding) !== fn + 1) return 0;
  const isSetup = (one: Node): boolean => tree.is(tree.parent(one), Kind.Property, 'setup');
  const outer = tree.enclosing(fn, Kind.Function);
  const isRender = isSetup(outer) && returnsOf(tree, outer).some((one) => outcomeOf(tree, one) === fn);
  const setup = isSetup(fn) ? fn : isRender ? outer : 0;
  return tree.parent(tree.parent(setup));
}

function homeOfValue(ev: Evaluator, value: Value): Node {
  if (value.kind === 'instance') return value.of.node;
  return (value.kind === 'object' || value.kind === 'merged') && !ev.origins.isLibrary(value.node) ? value.node : 0;
}

/** Stands for every AngularJS scope and its like, which inherit from one another. */
function scopeAt(ev: Evaluator, expression: Node, values: readonly Value[]): Node[] {
  if (!values.some((value) => value.kind === 'global' && /^\$(?:scope|rootScope)$/.test(value.name))) return [];
  const { units } = ev.origins;
  const template = templateAround(ev, expression);
  const owners = template ? ownersOfTemplate(ev, template) : [expression];
  return owners.map((owner) => units.root(units.of(owner)));
}

/** The classes, options or objects that an expression is, or is an instance of. */
export const homesAt = tabled((ev, expression: Node): readonly Node[] => {
  const { tree } = ev;
  const own = selfAt(ev, expression) || componentAt(ev, expression) || optionsTaking(ev, expression);
  if (own) return [own];
  const isState = tree.kind(expression) === Kind.Member && /^(?:state|props)$/.test(tree.text(expression));
  const around = isState ? selfAt(ev, expression + 1) : 0;
  if (around) return [around];
  // `const {props} = this` and `const state = this.state`
  const definition = definitionOf(ev, expression);
  if (definition !== expression && /^(?:state|props)$/.test(tree.text(definition))) return homesAt(ev, definition);
  const values = ev.assuming(NO_ASSUMPTIONS, () => alternativesOf(ev.valueOf(expression)), LIMITS.homeSteps);
  const template = templateAround(ev, expression);
  const isScope = template && ev.bindings.of(expression) === ev.bindings.of(template.fn + 1);
  const homes = [...values.map((value) => homeOfValue(ev, value)), ...scopeAt(ev, expression, values)];
  return [...new Set([...homes, ...(isScope ? ownersOfTemplate(ev, template) : [])])].filter(Boolean);
}, []);

/** A read of a name: a Member, or an entry of a pattern, with what it is read from. */
interface Reader {
  readonly site: Node;
  readonly receiver: Node;
}

const readersNamed = tabled((ev, name: string): Reader[] => {
  const { tree } = ev;
  return namedInApp(ev, [name]).flatMap((site): Reader[] => {
    const parent = tree.parent(site);
    if (tree.kind(site) === Kind.Member)
      return assignedTo(tree, site) || tree.has(site, Flag.Linked) ? [] : [{ site, receiver: site + 1 }];
    if (tree.kind(site) === Kind.Property && tree.kind(parent) === Kind.ObjectPattern) {
      const isParameter = tree.kind(tree.parent(parent)) === Kind.Function;
      return [{ site, receiver: isParameter ? parent : tree.next(parent) }];
    }
    const isGot = tree.kind(site) === Kind.String && methodName(tree, parent) === 'get' && !tree.next(site);
    return isGot ? [{ site: parent, receiver: parent + 2 }] : [];
  });
});

const readersByHome = tabled((ev, name: string): Map<Node, Reader[]> => {
  const byHome = new Map<Node, Reader[]>();
  for (const reader of readersNamed(ev, name)) {
    const homes = reader.receiver ? homesAt(ev, reader.receiver) : [];
    for (const home of homes.length ? homes : [0]) addTo(byHome, home, reader);
  }
  return byHome;
});

function toReader(flow: Flow, { site }: Reader): void {
  if (flow.ev.tree.kind(site) === Kind.Property) give(flow, site + 1);
  else flow.to(site);
}

function isTopLevelMade(ev: Evaluator, home: Node): boolean {
  return (
    ev.tree.kind(home) !== Kind.Object ||
    !ev.tree.enclosing(home, Kind.Function) ||
    ev.origins.units.root(ev.origins.units.of(home)) > ev.tree.enclosing(home, Kind.Function)
  );
}

/** Whether a name is the app's own for one thing, so that a read from an unknown object is likely to be of it. */
function isTelling(ev: Evaluator, name: string): boolean {
  if (name.length < 4 || VAGUE_NAMES.has(name) || COMMON_FIELDS.has(name) || ENVELOPE_FIELDS.has(name)) return false;
  return readersByHome(ev, name).size <= LIMITS.namesakeHomes;
}

export function storeIn(flow: Flow, home: Node, name: string): void {
  const { ev } = flow;
  const { tree } = ev;
  const work = (kept: Flow): void => {
    const byHome = readersByHome(ev, name);
    const family =
      tree.kind(home) === Kind.Object ? [home] : new Set([home, ...ancestryOf(ev, home), ...subclassesOf(ev, home)]);
    for (const member of family) for (const reader of byHome.get(member) ?? []) toReader(kept, reader);
    // A store that is injected or handed on as a prop is known by what it is called.
    const unknown = isTelling(ev, name) ? (byHome.get(0) ?? []) : [];
    for (const reader of unknown) if (/store|service/i.test(nameOf(ev, reader.receiver))) toReader(kept, reader);
  };
  const isLocal = !isTopLevelMade(ev, home) && !selfLike(ev, home);
  if (isLocal) flow.wrap(name).to(home);
  flow.share(`${home}.${name}`, work);
}

const selfLike = ({ tree }: Evaluator, object: Node): boolean =>
  hasAnyKey(tree, object, ['methods', 'props', 'setup', 'data', 'actions']);

/** Whether an expression is the state that a Vuex mutation or a Redux Toolkit reducer is handed. */
export function isStoreState(ev: Evaluator, expression: Node): boolean {
  const { tree, bindings } = ev;
  const binding = bindings.of(expression);
  const fn = bindings.kind(binding) === BindingKind.Parameter ? bindings.owner(binding) : 0;
  if (!fn || bindings.declaration(binding) !== fn + 1) return false;
  const table = tree.kind(tree.parent(fn)) === Kind.Property ? tree.parent(tree.parent(fn)) : 0;
  const isListed = aliasesOf(ev, table).some((alias) =>
    /^(?:mutations|reducers|extraReducers)$/.test(tree.text(tree.parent(alias))),
  );
  return (table !== 0 && isListed) || methodName(tree, tree.parent(fn)) === 'addCase';
}

/** Whether an expression is rooted in a store's state: `$store.state.cart`, `getState().cart`, a selector's `state.cart`. */
function isInState(ev: Evaluator, expression: Node): boolean {
  const { tree, bindings } = ev;
  if (isSubscribed(ev, expression)) return true;
  let node = definitionOf(ev, expression);
  for (; tree.kind(node) === Kind.Member || tree.kind(node) === Kind.Call; node = definitionOf(ev, node + 1))
    if (/^(?:\$store|getState|getters)$/.test(tree.text(node)) || isSubscribed(ev, node + 1)) return true;
  const parameter = tree.kind(node) === Kind.ObjectPattern ? node : bindings.declaration(bindings.of(node));
  const fn = tree.parent(
    tree.kind(tree.parent(parameter)) === Kind.Property ? tree.parent(tree.parent(parameter)) : parameter,
  );
  if (tree.kind(fn) !== Kind.Function || !tree.contains(fn + 1, parameter)) return false;
  // A selector is handed to a library, which calls it with the state.
  return aliasesOf(ev, fn).some((alias) => {
    const call = tree.parent(alias);
    const isHanded = tree.kind(call) === Kind.Call && alias !== call + 1;
    if (!isHanded) return /^(?:getters|computed)$/.test(tree.text(tree.parent(tree.parent(call))));
    return bindings.of(call + 1) !== 0
      ? !behaviourAt(ev, call) && !appFunction(ev, call + 1)
      : /^(?:select|connect|useSelector)$/.test(methodName(tree, call));
  });
}

/** A field of a central store's state, which selectors read by name. */
export function storeShared(flow: Flow, name: string): void {
  const { ev } = flow;
  flow.share(`store.${name}`, (kept) => {
    for (const reader of readersNamed(ev, name))
      if (reader.receiver && isInState(ev, reader.receiver)) toReader(kept, reader);
  });
}
