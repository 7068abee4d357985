// The component that a piece of code belongs to: its home.
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf } from '../../syntax/shapes.ts';

/** Vue joins a compiled template to its options with `normalize(options,render,…)` or `sfc(options,[["render",fn]])`. */
const optionsFor = tabled((ev, statement: Node): Node => {
  const { tree, bindings } = ev;
  if (tree.kind(statement) !== Kind.Declarator || tree.kind(statement + 2) !== Kind.Function) return 0;
  const reads = bindings.reads(bindings.of(statement + 1));
  for (const read of reads.length > 3 ? [] : reads) {
    const isPair = tree.is(read - 1, Kind.String, 'render');
    const call = isPair ? tree.enclosing(read, Kind.Call) : tree.parent(read);
    const joins = isPair || (argument(tree, call, 1) === read && argument(tree, call, 5) !== 0);
    if (joins && tree.kind(call) === Kind.Call) return definitionOf(ev, argument(tree, call, 0));
  }
  return 0;
});

export function statementOf({ origins: { units } }: Evaluator, node: Node): Node {
  return units.root(units.of(node));
}

/** The top-level statement around a node; for a Vue template, that of its component's options. */
export function homeOf(ev: Evaluator, node: Node): Node {
  return statementOf(ev, optionsFor(ev, statementOf(ev, node)) || node);
}

/** Whether a function is a compiled Vue template, whose parameters all stand for the component. */
export function isTemplate(ev: Evaluator, fn: Node): boolean {
  return optionsFor(ev, statementOf(ev, fn)) !== 0 && statementOf(ev, fn) + 2 === fn;
}

/** The element whose tag a node is; any other node as it is. */
export function elementOfTag({ tree }: Evaluator, node: Node): Node {
  return tree.kind(node) === Kind.String && argument(tree, tree.parent(node), 0) === node ? tree.parent(node) : node;
}

/** The places in an expression at which a field may be read, the outermost first. */
export function readsIn({ tree, bindings }: Evaluator, expression: Node): Node[] {
  const reads: Node[] = [];
  for (let node = expression; node < Math.min(tree.after(expression), expression + 30); node++) {
    const declared = tree.parent(bindings.declaration(bindings.of(node)));
    reads.push(tree.kind(declared) === Kind.Property ? declared : node);
    // What a member is read from is not what is shown.
    if (tree.kind(node) === Kind.Member && !callOf(tree, node)) node = tree.after(node) - 1;
  }
  return reads;
}
