// A value is handed to a component, a context or a table's columns.
import { isConstructor } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled } from '../../evaluate/evaluator.ts';
import { glanceAt } from '../../evaluate/readers.ts';
import { groupBy } from '../../spec/grouping.ts';
import { type Node, Kind } from '../../syntax/kinds.ts';
import { argument, callOf, methodName } from '../../syntax/shapes.ts';
import { angularTemplateAround, slotsByBinding, contextReads } from '../angular-templates.ts';
import { namedInApp } from '../app-code.ts';
import { componentsOf } from '../components.ts';
import { angularDefinitions } from '../reach/selves.ts';
import { valueUnder } from '../subtrees.ts';
import { enterComponent, giveToFunction } from './callees.ts';
import { readPathAt } from './calls.ts';
import { Flow, REF } from './graph.ts';
import { storeIn } from './homes.ts';
import { dispatched } from './stores.ts';
import { elementOf } from './targets.ts';

const COLUMN_KEYS = ['accessorKey', 'accessor', 'dataIndex', 'field', 'prop', 'dataKey', 'value', 'key'];
const ROW_KEYS = /^(?:data|items|rows|dataSource|rowData|value)$/;

/** The Vue and Angular components that declare a prop. */
const declaring = tabled((ev, name: string): Node[] => {
  const { tree } = ev;
  const classes = new Map([...angularDefinitions(ev, undefined)].map(([made, definition]) => [definition, made]));
  return namedInApp(ev, [name]).flatMap((entry) => {
    const key = tree.parent(tree.parent(entry));
    if (tree.kind(key) !== Kind.Property) return [];
    if (tree.text(key) === 'inputs') return classes.get(tree.parent(key)) ?? [];
    return tree.text(key) === 'props' ? [tree.parent(key)] : [];
  });
});

const camelCased = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

function toDeclared(flow: Flow, element: Node, tag: string, name: string): void {
  const all = declaring(flow.ev, camelCased(name));
  const shown = componentsOf(flow.ev, element, tag);
  for (const component of all)
    if (shown.includes(component) || (!shown.length && all.length === 1)) storeIn(flow, component, camelCased(name));
}

/** `{data: rows, columns: [{accessorKey: "name"}, {accessor: (row) => …}]}` */
function toColumns(flow: Flow, props: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const given = valueUnder(tree, props, ['columns', 'headers', 'columnDefs']);
  const lists = given ? glanceAt(ev, given).filter((value) => value.kind === 'list') : [];
  const row = lists.length ? elementOf(flow, given) : undefined;
  for (const column of row ? lists.flatMap(({ node }) => tree.children(node)) : []) {
    const helped = methodName(tree, column) === 'accessor' ? argument(tree, column, 0) : 0;
    const key = tree.kind(column) === Kind.Object ? valueUnder(tree, column, ['accessorFn', ...COLUMN_KEYS]) : helped;
    const isField = tree.kind(key) === Kind.String && !/^actions?$|^$/.test(tree.text(key));
    if (isField) readPathAt(row!, tree.text(key), key);
    else if (tree.kind(key) === Kind.Function) giveToFunction(row!, key, 0, 0);
    giveToFunction(
      row!.wrap('row', 'original'),
      valueUnder(tree, tree.kind(column) === Kind.Call ? tree.last(column) : column, ['Cell', 'cell']),
      0,
      0,
    );
  }
}

/** The value is under a key of an object. Returns whether that is all there is to it: a Vue 2 prop, or an action. */
export function giveProp(flow: Flow, object: Node, name: string): boolean {
  const { ev } = flow;
  const { tree } = ev;
  if (ROW_KEYS.test(name)) toColumns(flow, object);
  if (dispatched(flow.wrap(name), object)) return true;
  if (!tree.is(object - 1, Kind.Property, 'attrs') && !tree.is(object - 1, Kind.Property, 'props')) return false;
  const element = tree.parent(tree.parent(object - 1));
  toDeclared(flow, element, tree.text(argument(tree, element, 0)), name);
  return true;
}

const contextReaders = tabled((ev, _: undefined): Map<Node, Node[]> => {
  const calls = namedInApp(ev, ['useContext']).flatMap((name) =>
    ev.tree.kind(name) === Kind.Member ? [name] : ev.bindings.reads(ev.bindings.of(name + 1)),
  );
  return groupBy(calls.map((callee) => callOf(ev.tree, callee)).filter(Boolean), (call) =>
    definitionOf(ev, argument(ev.tree, call, 0)),
  );
});

/** The value is in the props of a React or Vue 3 element. */
export function giveProps(flow: Flow, element: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const type = argument(tree, element, 0);
  const name = flow.outer;
  const member = name === undefined ? undefined : flow.read(name, element);
  const context = tree.is(type, Kind.Member, 'Provider') ? type + 1 : type;
  const readers = name === 'value' ? contextReaders(ev, undefined).get(definitionOf(ev, context)) : undefined;
  for (const reader of readers ?? []) member!.within(undefined).to(reader);
  if (readers || name === 'children' || name === 'key' || tree.kind(type) === Kind.String) return;
  for (const component of componentsOf(ev, element, '')) {
    const isFunction = tree.kind(component) === Kind.Function && !isConstructor(ev, component);
    if (isFunction) enterComponent(flow, component, element);
    else if (member) storeIn(member, component, camelCased(name!));
  }
}

/** The value is bound in an Angular template. Returns whether it is. */
export function giveBinding(flow: Flow, node: Node, call: Node): boolean {
  const { ev } = flow;
  const { tree } = ev;
  const first = argument(tree, call, 0);
  if (
    tree.kind(first) === Kind.Number &&
    tree.kind(tree.next(first)) === Kind.Number &&
    angularTemplateAround(ev, call)
  ) {
    // A pipe, such as `async`.
    if (tree.position(node) === 3) flow.unwrapped().to(call);
    return true;
  }
  const slot = slotsByBinding(ev, undefined).get(call);
  if (!slot) return false;
  const name = tree.kind(first) === Kind.String ? tree.text(first) : 'ngForOf';
  // An input may be a signal.
  if (!slot.inner) toDeclared(flow.wrap(REF), call, slot.tag, name);
  const item = slot.inner && name === 'ngForOf' ? elementOf(flow, call) : flow;
  for (const read of slot.inner ? contextReads(ev, slot.inner, name === 'ngIf' ? name : '$implicit') : [])
    item?.to(read);
  return true;
}
