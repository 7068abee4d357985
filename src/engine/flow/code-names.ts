import type { Evaluator } from '../evaluate/evaluator.ts';
import { isReadableName } from '../link/modules.ts';
import { Kind, type Node } from '../syntax/kinds.ts';

const PLUMBING = new Set(
  'value get set run fn queryFn mutationFn fetcher setup render handler callback then next default exports query component children onClick onChange onSubmit onSuccess resolve type endpoints ngOnInit mounted created componentDidMount'.split(
    ' ',
  ),
);

/** The key that something is stored under, directly or through one variable. */
function keyFor({ tree, bindings }: Evaluator, value: Node): string {
  const parent = tree.parent(value);
  if (tree.kind(parent) === Kind.Property) {
    const describes = tree.text(parent) === 'value' && tree.is(tree.parent(parent) + 1, Kind.Property, 'key');
    return tree.text(describes ? tree.parent(parent) + 2 : parent);
  }
  if (tree.kind(parent) === Kind.Assign && tree.kind(parent + 1) === Kind.Member) return tree.text(parent + 1);
  if (tree.kind(parent) !== Kind.Declarator) return '';
  const binding = bindings.of(parent + 1);
  const stored = bindings
    .reads(binding)
    .find((read) => tree.kind(read - 1) === Kind.Property && tree.parent(read) === read - 1);
  return bindings.label(binding) ?? (stored ? tree.text(stored - 1) : '');
}

/** The nearest name around a node that minifying left alone: a method's, a key's or an export's. */
export function nameAround(ev: Evaluator, node: Node): string | undefined {
  const { tree } = ev;
  let functions = 0;
  for (let around = node; around && functions < 3; around = tree.parent(around)) {
    if (tree.kind(around) === Kind.Function) functions++;
    const name = functions ? keyFor(ev, around) : '';
    if (isReadableName(name) && !PLUMBING.has(name) && /^[a-z_$][\w$]*$/i.test(name)) return name;
  }
  return undefined;
}
