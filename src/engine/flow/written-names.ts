// The names that the authors wrote, where the build kept them or a source map gives them back.
import { nameOf } from '../evaluate/behaviours.ts';
import { Evaluator, tabled } from '../evaluate/evaluator.ts';
import { isReadableName } from '../link/modules.ts';
import { type Binding, Kind, type Node } from '../syntax/kinds.ts';
import { argument, methodName } from '../syntax/shapes.ts';
import { templateAround } from './templates.ts';

/** Shorter names may be a minifier's. */
const SHORTEST = 5;

/** Rollup tells namesakes apart as `limit$1`, and Babel as `_limit2`. */
const withoutSuffix = (name: string): string => name.replace(/\$\w{1,3}$/, '').replace(/^_+|(?<=^_.*)\d+$/g, '');

/** What a variable is called in the shipped code, unless that may be a minifier's name. */
export function shippedName(ev: Evaluator, binding: Binding): string {
  const declaration = ev.bindings.declaration(binding);
  if (ev.tree.kind(declaration) !== Kind.Name) return '';
  const { file, start, end } = ev.tree.span(declaration);
  if (end - start < SHORTEST || templateAround(ev, declaration)) return '';
  const shipped = withoutSuffix(file.text.slice(start, end));
  return shipped.length >= SHORTEST && /^[\w$]+$/.test(shipped) ? shipped : '';
}

const nameOfBinding = tabled((ev, binding: Binding): string => {
  const { tree, bindings, program } = ev;
  const declaration = bindings.declaration(binding);
  if (tree.kind(declaration) !== Kind.Name || templateAround(ev, declaration)) return '';
  const shipped = shippedName(ev, binding);
  if (shipped) return shipped;
  const { file, start } = tree.span(declaration);
  const original = program.input.hasSourceMap(file) ? program.input.originalOf(file, start)?.name : undefined;
  return original && isReadableName(original) ? original : '';
});

/** What a variable, a member or an export is called, otherwise ''. */
export function writtenName(ev: Evaluator, node: Node): string {
  const binding = ev.bindings.of(node);
  const label = ev.bindings.label(binding) ?? '';
  return isReadableName(label) ? label : (binding && nameOfBinding(ev, binding)) || nameOf(ev, node);
}

/** The name of a function or a class: its own, or its variable's. */
function declaredName(ev: Evaluator, code: Node): string {
  const { tree } = ev;
  const own = /^(?:async )?(?:function\*?|class) ([\w$]+)/.exec(tree.source(code).slice(0, 80))?.[1] ?? '';
  const holder = tree.parent(code);
  const name = tree.kind(holder) === Kind.Declarator ? writtenName(ev, holder + 1) : withoutSuffix(own);
  return name.length >= SHORTEST && !COMPILED_NAME.test(name) ? name : '';
}

/** What compilers call the functions that they write. */
const COMPILED_NAME =
  /^(?:extends|instance|create_\w+|callee|loop|func|ref|\w+_(?:handler|binding)\w*|\w+_Template)\d*$/;

/** The written names of the functions and classes around a node, innermost first. */
export function declaredAround(ev: Evaluator, node: Node): string[] {
  const names: string[] = [];
  for (let around = node; around && !templateAround(ev, around); around = ev.tree.parent(around)) {
    const kind = ev.tree.kind(around);
    if (kind === Kind.Function || kind === Kind.Class) names.push(declaredName(ev, around));
  }
  return names.filter(Boolean);
}

/** The `Berths` of `app.controller("Berths",…)`. */
function registeredAround({ tree }: Evaluator, node: Node): string {
  for (let call = tree.enclosing(node, Kind.Call); call; call = tree.enclosing(call, Kind.Call)) {
    const name = argument(tree, call, 0);
    const registers = /^(?:controller|directive|factory|service|component)$/.test(methodName(tree, call));
    if (registers && node > name && tree.kind(name) === Kind.String) return tree.text(name);
  }
  return '';
}

/** The file that a node was written in, as a module's id or a source map says. */
function fileAround({ tree, program }: Evaluator, node: Node): string {
  const { file, start } = tree.span(node);
  const module = program.modules.around(node);
  const id = module && tree.kind(module.root) === Kind.Function && !module.id.includes('#') ? module.id : '';
  const mapped = program.input.hasSourceMap(file) ? program.input.originalOf(file, start)?.source : undefined;
  const path = mapped ?? (id.includes('/') ? id : '');
  const segments = path
    .replace(/\?.*/, '')
    .replace(/\.\w+$/, '')
    .split('/');
  return (
    segments.findLast((segment) => !/^(?:index|main|app|src|lib|component|controller|route|\W.*)$/.test(segment)) ?? ''
  );
}

/** The name of the controller, the service or the file that holds a node, otherwise ''. */
export function partAround(ev: Evaluator, node: Node): string {
  const template = templateAround(ev, node);
  const code = template ? template.node : node;
  return code ? registeredAround(ev, code) || fileAround(ev, code) : '';
}
