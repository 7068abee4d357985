// The app's function that a callee plainly names. No frames are made, so this is cheap enough to ask at every call.
import { behaviourAt } from '../evaluate/behaviours.ts';
import { generatorIn } from '../evaluate/coroutines.ts';
import { definitionOf } from '../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../evaluate/evaluator.ts';
import { writesOf } from '../evaluate/variables.ts';
import { type Binding, Kind, type Node } from '../syntax/kinds.ts';
import { argument, mentions, methodName, outcomeOf, propertyValue, returnsOf } from '../syntax/shapes.ts';

/** The `r` of a helper that was inlined: `function(){var t=this,n=arguments;return new Promise(…r.apply(t,n)…)}`. */
function runnerIn({ tree }: Evaluator, fn: Node): Node {
  if (tree.size(fn) > 120 || !mentions(tree, fn, 'Promise') || !mentions(tree, fn, 'throw')) return 0;
  for (let node = fn; node < tree.after(fn); node++) if (tree.is(node, Kind.Member, 'apply')) return node + 1;
  return 0;
}

/** The generator that an `async` function was lowered to, from `run(function*(){…})` or what holds that. */
function generatorBehind(ev: Evaluator, expression: Node, depth = 0): Node {
  const { tree, bindings } = ev;
  const node = outcomeOf(tree, expression);
  const binding = bindings.of(node);
  if (depth > 6) return 0;
  if (binding) {
    const given = writesOf(ev, binding).map((write) => generatorBehind(ev, tree.next(write), depth + 1));
    return given.find(Boolean) ?? 0;
  }
  if (tree.kind(node) === Kind.Call) return generatorIn(ev, tree.last(node));
  const inlined = depth && tree.kind(node) === Kind.Function ? runnerIn(ev, node) : 0;
  if (inlined) return generatorBehind(ev, inlined, depth + 1);
  // Babel leaves `function(){return n.apply(this,arguments)}` in its place.
  const last = tree.after(node) - 1;
  if (tree.kind(node) !== Kind.Function || !tree.is(last, Kind.Global, 'arguments')) return 0;
  const call = tree.parent(last);
  const forwards = methodName(tree, call) === 'apply' && returnsOf(tree, node).some((one) => tree.contains(one, call));
  return forwards ? generatorBehind(ev, call + 2, depth + 1) : 0;
}

/** The function whose parameters and result are those of the one given. */
export function bodyOf(ev: Evaluator, fn: Node): Node {
  return generatorBehind(ev, fn) || fn;
}

/** The app's one function that is stored under a name, as a service's method is. */
const onlyMethodNamed = tabled((ev, name: string): Node => {
  const { tree } = ev;
  if (name.length < 7) return 0;
  const methods = tree
    .named(name, Kind.Property)
    .filter((entry) => tree.kind(tree.parent(entry)) !== Kind.ObjectPattern && tree.kind(entry + 1) === Kind.Function);
  return methods.length === 1 && !ev.origins.isLibrary(methods[0]!) ? bodyOf(ev, methods[0]! + 1) : 0;
});

const definitionOfBinding = tabled((ev, binding: Binding): Node => {
  const { tree, bindings, origins } = ev;
  if (origins.isLibrary(bindings.declaration(binding))) return 0;
  const definition = definitionOf(ev, bindings.definition(binding));
  const node =
    behaviourAt(ev, definition) === 'identity' ? definitionOf(ev, argument(tree, definition, 0)) : definition;
  if (origins.isLibrary(node)) return 0;
  return tree.kind(node) === Kind.Function ? bodyOf(ev, node) : node;
});

export function appFunction(ev: Evaluator, callee: Node): Node {
  const { tree, bindings } = ev;
  const binding = bindings.of(callee);
  const node = binding ? definitionOfBinding(ev, binding) : callee;
  if (tree.kind(node) === Kind.Function) return node;
  if (binding || tree.kind(callee) !== Kind.Member) return 0;
  const holder = bindings.of(callee + 1) ? definitionOfBinding(ev, bindings.of(callee + 1)) : 0;
  const isSmallObject = tree.kind(holder) === Kind.Object && tree.size(holder) < 5000;
  const own = isSmallObject ? propertyValue(tree, holder, tree.text(callee)) : 0;
  return tree.kind(own) === Kind.Function ? bodyOf(ev, own) : onlyMethodNamed(ev, tree.text(callee));
}
