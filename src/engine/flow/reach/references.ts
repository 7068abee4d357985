// The code that a variable or a lazy import stands for.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { writesOf } from '../../evaluate/variables.ts';
import type { Module } from '../../link/modules.ts';
import { addTo } from '../../spec/grouping.ts';
import { type Binding, BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, propertyValue } from '../../syntax/shapes.ts';
import { isCallable, isTopLevel } from './members.ts';

const LARGEST_IMPORTER = 400;
const LARGEST_ENTRY = 20;

function codeOfWrite(ev: Evaluator, write: Node, isOnly: boolean): Node[] {
  const { tree } = ev;
  const parent = tree.parent(write);
  // `const {useOrders}=api` reads one member of the whole.
  if (tree.kind(parent) === Kind.Property) return [parent, tree.next(tree.parent(parent))];
  const value = tree.kind(parent) === Kind.Declarator || tree.kind(parent) === Kind.Assign ? tree.next(write) : 0;
  if (!value || tree.kind(value) === Kind.Await) return [];
  return isOnly || isCallable(ev, value) || isTopLevel(ev, write) ? [value] : [];
}

/** What a local got from a hook or a request was run by the function that holds it, not by one that reads it. */
function codeOfLocal(ev: Evaluator, binding: Binding): Node[] {
  const { tree, bindings } = ev;
  const value = bindings.definition(binding);
  const isWritten = [Kind.Conditional, Kind.Object, Kind.Array].includes(tree.kind(value));
  const isPlain = isWritten || bindings.of(value) || behaviourAt(ev, value) === 'element';
  return isPlain || isCallable(ev, value) ? [value] : [];
}

/** A module that webpack joined into another, and that is used whole: `var m={};n.d(m,"default",()=>Page)`. */
function defaultGetters({ tree, bindings }: Evaluator, binding: Binding): Node[] {
  const value = tree.next(bindings.declaration(binding));
  if (tree.kind(value) !== Kind.Object || tree.size(value) > 1) return [];
  return bindings.reads(binding).flatMap((read) => {
    const given = methodName(tree, tree.parent(read)) === 'd' ? tree.next(read) : 0;
    const getter = tree.is(given, Kind.String, 'default') ? tree.next(given) : propertyValue(tree, given, 'default');
    return getter || [];
  });
}

export const codeOfBinding = tabled((ev, binding: Binding): Node[] => {
  const { bindings } = ev;
  const declaration = bindings.declaration(binding);
  const { units } = ev.origins;
  if (ev.origins.isLibrary(units.root(units.home(binding)))) return [];
  if (bindings.kind(binding) === BindingKind.Export) return [declaration];
  if (bindings.kind(binding) !== BindingKind.Variable) return [];
  if (!isTopLevel(ev, declaration)) return codeOfLocal(ev, binding);
  const writes = writesOf(ev, binding);
  return [...writes.flatMap((write) => codeOfWrite(ev, write, writes.length === 1)), ...defaultGetters(ev, binding)];
});

/** webpack's `n.e(12)` */
function isChunkLoad({ tree }: Evaluator, node: Node): boolean {
  return tree.text(node) === 'e' && callOf(tree, node) !== 0;
}

/**
 * A Next.js entry loads every client component that its server code imports, and does nothing with them:
 * `Promise.resolve().then(n.bind(n,12)),…`. Very many mean that the server code imports an index of components.
 */
function isFromBarrel({ tree, program }: Evaluator, site: Node): boolean {
  const list = tree.parent(tree.parent(site));
  const isEntry = tree.kind(list) === Kind.Sequence && program.modules.at(tree.enclosing(list, Kind.Function));
  return !!isEntry && methodName(tree, tree.parent(site)) === 'then' && tree.children(list).length > LARGEST_ENTRY;
}

/** Whether an export is the entry's own component, or one that can stand around what the server draws. */
function isShownByServer(ev: Evaluator, { root }: Module, binding: Binding): boolean {
  const { tree, bindings } = ev;
  const props = definitionOf(ev, bindings.definition(binding)) + 1;
  if (tree.kind(props) === Kind.ObjectPattern && propertyValue(tree, props, 'children')) return true;
  return bindings.reads(binding).every((read) => tree.contains(root, read));
}

/** The exports that the code around `import("./page.js")` picks; failing that, those that a router would use. */
export function importedFrom(ev: Evaluator, module: Module, site: Node): Binding[] {
  const { tree } = ev;
  if (isFromBarrel(ev, site)) return entriesOf(module).filter((binding) => isShownByServer(ev, module, binding));
  let around = site;
  while (tree.size(tree.parent(around)) < LARGEST_IMPORTER && tree.kind(tree.parent(around)) < Kind.Program) {
    const kind = tree.kind(tree.parent(around));
    if (!kind || kind === Kind.Property || kind === Kind.Array) break;
    around = tree.parent(around);
  }
  if (tree.kind(tree.parent(around)) === Kind.Declarator) around = tree.parent(around);
  const picked: Binding[] = [];
  for (let node = around; node < tree.after(around); node++) {
    const isRead = tree.kind(node) === Kind.Member || tree.kind(tree.parent(node)) === Kind.ObjectPattern;
    const binding = isRead && !isChunkLoad(ev, node) && module.exports.get(tree.text(node));
    if (binding) picked.push(binding);
  }
  return picked.length ? picked : entriesOf(module);
}

export function entriesOf({ exports, whole }: Module): Binding[] {
  if (!exports.has('default')) return whole ? [whole] : [...exports.values()];
  return ['default', 'loader', 'action', 'clientLoader', 'clientAction'].flatMap((name) => exports.get(name) ?? []);
}

export interface Exports {
  /** The namespaces of the modules that export each binding. */
  readonly namespaces: ReadonlyMap<Binding, readonly Binding[]>;
  /** The bindings of exported expressions that have no variable. */
  readonly byExpression: ReadonlyMap<Node, readonly Binding[]>;
}

export const exportsOf = tabled(({ bindings, program }, _: undefined): Exports => {
  const namespaces = new Map<Binding, Binding[]>();
  const byExpression = new Map<Node, Binding[]>();
  for (const { exports, whole, namespace } of program.modules.all()) {
    for (const binding of whole ? [whole, ...exports.values()] : exports.values()) {
      addTo(namespaces, binding, namespace);
      if (bindings.kind(binding) === BindingKind.Export) addTo(byExpression, bindings.declaration(binding), binding);
    }
  }
  return { namespaces, byExpression };
});

function namesIn({ tree, bindings }: Evaluator, target: Node): Binding[] {
  if (tree.kind(target) !== Kind.ObjectPattern) return bindings.of(target) ? [bindings.of(target)] : [];
  return tree.children(target).flatMap((entry) => bindings.of(entry + 1) || []);
}

/** The reverse of `codeOfBinding`: the variables that may stand for some code. */
export function variablesOfCode(ev: Evaluator, code: Node): readonly Binding[] | undefined {
  const { tree } = ev;
  const parent = tree.parent(code);
  const kind = tree.kind(parent);
  if (kind === Kind.Declarator || kind === Kind.Assign)
    return code === parent + 1 ? undefined : namesIn(ev, parent + 1);
  if (kind === Kind.ObjectPattern) return namesIn(ev, code + 1);
  if (tree.kind(code) !== Kind.Function || tree.text(code - 1) !== 'default') return undefined;
  const call = tree.enclosing(code, Kind.Call);
  return methodName(tree, call) === 'd' ? namesIn(ev, argument(tree, call, 0)) : undefined;
}
