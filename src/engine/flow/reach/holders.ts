// Which objects and classes an expression plainly gives. Most reads are settled here, at a fraction of an evaluation.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { type Binding, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, outcomeOf, returnsOf } from '../../syntax/shapes.ts';
import { groupBy } from '../../spec/grouping.ts';
import { selfAt } from './selves.ts';

/** Undefined when it is not plain. */
type Holders = readonly Node[] | undefined;

const definitionFor = tabled((ev, binding: Binding): Node => outcomeOf(ev.tree, ev.bindings.definition(binding)));

/** What an expression is, through variables that have one value. */
function plainly(ev: Evaluator, expression: Node): Node {
  let node = outcomeOf(ev.tree, expression);
  for (let hops = 0; hops < 8 && ev.bindings.of(node); hops++) node = definitionFor(ev, ev.bindings.of(node));
  return node;
}

function allOf(parts: readonly Holders[]): Holders {
  return parts.includes(undefined) ? undefined : parts.flatMap((part) => part!);
}

function resultsOf(ev: Evaluator, callee: Node): Holders {
  const { tree } = ev;
  const fn = plainly(ev, callee);
  if (behaviourAt(ev, fn) === 'store') {
    const definition = plainly(ev, argument(tree, fn, 1) || argument(tree, fn, 0));
    return tree.kind(definition) === Kind.Object ? [definition] : resultsOf(ev, definition);
  }
  return tree.kind(fn) === Kind.Function && !ev.origins.isLibrary(fn) ? returnedBy(ev, fn) || undefined : undefined;
}

const returnedBy = tabled(
  (ev, fn: Node): Holders | false => allOf(returnsOf(ev.tree, fn).map((node) => holdersAt(ev, node))),
  false,
);

const madeBy = tabled((ev, node: Node): Holders | false => {
  const { tree } = ev;
  switch (tree.kind(node)) {
    case Kind.Object: {
      const spreads = tree.children(node).filter((entry) => tree.kind(entry) === Kind.Spread);
      return allOf([[node], ...spreads.map((spread) => holdersAt(ev, spread + 1))]);
    }
    case Kind.New: {
      const made = plainly(ev, node + 1);
      if (tree.kind(made) === Kind.Global) return [];
      return tree.kind(made) === Kind.Class && tree.kind(made + 1) === Kind.Empty ? [made] : undefined;
    }
    default: {
      const behaviour = behaviourAt(ev, node);
      if (behaviour === 'identity' || behaviour === 'unwrap') return holdersAt(ev, argument(tree, node, 0));
      return behaviour ? undefined : resultsOf(ev, node + 1);
    }
  }
}, false);

/** `this.views`, where the class has the field `views={…}` or its constructor assigns one. */
function fieldAt(ev: Evaluator, read: Node): Holders {
  const { tree } = ev;
  const self = selfAt(ev, read + 1);
  const objects = self ? fieldObjects(ev, tree.text(read)).get(self) : undefined;
  return objects && allOf(objects.map((object) => madeBy(ev, object) || undefined));
}

const fieldObjects = tabled((ev, name: string): Map<Node, Node[]> => {
  const { tree } = ev;
  const fields = tree.named(name).flatMap((key) => {
    const isField = tree.kind(tree.parent(key)) === Kind.Class;
    // A lowered field is `define(this,"views",{…})`.
    const isLowered = tree.kind(key) === Kind.String && tree.kind(key - 1) === Kind.This;
    const value = isField ? key + 1 : isLowered ? tree.next(key) : assignedTo(tree, key);
    return value ? [{ self: isField ? tree.parent(key) : selfAt(ev, isLowered ? key - 1 : key + 1), value }] : [];
  });
  const plain = [...groupBy(fields, ({ self }) => self)].filter(([, own]) =>
    own.every(({ value }) => tree.kind(value) === Kind.Object && tree.size(value) > 1),
  );
  return new Map(plain.map(([self, own]) => [self, own.map(({ value }) => value)]));
});

export function holdersAt(ev: Evaluator, expression: Node): Holders {
  const node = plainly(ev, expression);
  switch (ev.tree.kind(node)) {
    case Kind.Object:
    case Kind.New:
    case Kind.Call:
      return madeBy(ev, node) || undefined;
    case Kind.Member:
      return fieldAt(ev, node);
    case Kind.Array:
    case Kind.String:
    case Kind.Template:
    case Kind.Null:
    case Kind.Return:
      return [];
    default:
      return undefined;
  }
}
