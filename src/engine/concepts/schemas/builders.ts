// A schema expression as a list of steps: `z.string().min(1)` and `pipe(string(),minLength(1))` read alike.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { BUILDER_TYPES, STEP_RULES, STEP_WORDS, WRAPPERS } from '../../models/schemas.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, methodName, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import { findIn } from '../../flow/subtrees.ts';

export interface Step {
  readonly name: string;
  readonly args: readonly Node[];
  readonly site: Node;
}

/** In nodes. A builder says what it makes before it does anything else. */
const OPENING = 120;

const plain = (name: string): string => name.replace(/^Zod|_|Async$/g, '').toLowerCase();

const isKnown = (name: string): boolean =>
  BUILDER_TYPES.has(name) || WRAPPERS.has(name) || STEP_RULES.has(name) || STEP_WORDS.has(name);

/** What a definition calls itself: `{typeName:K.ZodString}`, `{type:"string",format:"email"}`, `{check:"min_length"}`. */
function selfName({ tree }: Evaluator, object: Node): string {
  if (tree.is(object + 1, Kind.Property, 'message')) return '';
  if (propertyValue(tree, object, 'pipe')) return 'pipe';
  // superstruct's `optional` and `nullable` copy a schema, and let one more value through both of its tests.
  const refiner = propertyValue(tree, object, 'validator') && propertyValue(tree, object, 'refiner');
  if (refiner) return findIn(tree, refiner, (node) => tree.kind(node) === Kind.Undefined) ? 'optional' : 'nullable';
  const names = ['typeName', 'format', 'type', 'check'].map((key) =>
    plain(tree.text(propertyValue(tree, object, key))),
  );
  return names.find(isKnown) ?? '';
}

/** superstruct gives the name beside the test: `define("string",test)` and `refine(schema,"size",test)`. */
function nameGiven({ tree }: Evaluator, call: Node): string {
  const [name = 0, test = 0] = tree.children(call, 1).slice(-2);
  const isNamedTest = tree.kind(name) === Kind.String && tree.kind(test) === Kind.Function;
  return isNamedTest && isKnown(tree.text(name)) ? tree.text(name) : '';
}

/** Minifiers rename builders, but each one writes its own name into what it makes, there or a few calls down. */
function nameWithin(ev: Evaluator, code: Node, depth: number): string {
  const { tree } = ev;
  const body = tree.kind(code) === Kind.Class ? propertyValue(tree, code, 'constructor') : code;
  if (tree.kind(body) !== Kind.Function) return '';
  for (let node = body; node < Math.min(tree.after(body), body + OPENING); node++) {
    const name = tree.kind(node) === Kind.Object ? selfName(ev, node) : '';
    if (name) return name;
  }
  const returned = depth ? (returnsOf(tree, body).at(-1) ?? 0) : 0;
  if (tree.kind(returned) === Kind.New) return nameWithin(ev, ev.valueOf(returned + 1).node, 0);
  if (tree.kind(returned) !== Kind.Call) return '';
  return nameGiven(ev, returned) || nameWithin(ev, definitionOf(ev, returned + 1), depth - 1);
}

/** zod 3 exports `ZodString.create`, which is assigned after the class. */
function factoryOf(ev: Evaluator, member: Node): Node {
  const { tree, bindings } = ev;
  const uses = bindings.reads(bindings.of(member + 1)).filter((read) => tree.is(read - 1, Kind.Member, 'create'));
  return uses.map((read) => assignedTo(tree, read - 1)).find(Boolean) ?? ev.valueOf(member).node;
}

const builderDefinedAt = tabled((ev, definition: Node): string =>
  nameWithin(ev, ev.tree.is(definition, Kind.Member, 'create') ? factoryOf(ev, definition) : definition, 2),
);

/** With its wrapper inlined, zod 4's `email(message)` is `_email(ZodEmail,message)`. */
function argumentsOf(ev: Evaluator, call: Node): Node[] {
  const { tree } = ev;
  const args = tree.children(call, 1);
  const made = definitionOf(ev, args[0] ?? 0);
  return tree.kind(made) === Kind.Call && tree.text(argument(tree, made, 0)).startsWith('Zod') ? args.slice(1) : args;
}

/** The library's name for the function that a call calls, otherwise ''. */
export function builderAt(ev: Evaluator, call: Node): string {
  const name = plain(nameOf(ev, call + 1));
  if (isKnown(name)) return ev.tree.is(call + 2, Kind.Global, 'Math') ? '' : name;
  // A builder that is used once is inlined.
  return ev.bindings.of(call + 1) || ev.tree.kind(call + 1) === Kind.Function
    ? builderDefinedAt(ev, definitionOf(ev, call + 1))
    : '';
}

/** Innermost first. Empty for what is no schema. */
export function stepsOf(ev: Evaluator, expression: Node, depth = 0): Step[] {
  const { tree, bindings } = ev;
  const call = definitionOf(ev, expression);
  if (tree.kind(call) !== Kind.Call || depth > 24) return [];
  const args = argumentsOf(ev, call);
  const method = bindings.of(call + 1) ? '' : methodName(tree, call);
  const before = method ? stepsOf(ev, call + 2, depth + 1) : [];
  if (before.length) return [...before, { name: plain(method), args, site: call }];
  const name = builderAt(ev, call);
  if (BUILDER_TYPES.has(name)) return [{ name, args, site: call }];
  if (!WRAPPERS.has(name)) {
    // An app's own `const name=()=>z.string().min(1)`.
    const fn = method ? 0 : definitionOf(ev, call + 1);
    const isSmall = tree.kind(fn) === Kind.Function && tree.size(fn) < 80 && !ev.origins.isLibrary(fn);
    return isSmall ? stepsOf(ev, returnsOf(tree, fn)[0] ?? 0, depth + 8) : [];
  }
  const [first = 0, ...others] = args;
  const inner = stepsOf(ev, first, depth + 1);
  if (!inner.length) return [];
  if (name !== 'pipe') return [...inner, { name, args: others, site: call }];
  const actions = others.filter((action) => tree.kind(action) === Kind.Call);
  return [...inner, ...actions.map((site) => ({ name: builderAt(ev, site), args: tree.children(site, 1), site }))];
}
