// What a use shows of a value's type, its values, and whether it may be absent.
import { Evaluator } from '../../evaluate/evaluator.ts';
import { STRING_METHODS } from '../../lexicon/data-words.ts';
import { type Node, Kind } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import type { ValueType } from '../shape.ts';
import { Flow } from './graph.ts';

function typeOfLiteral({ tree }: Evaluator, node: Node): ValueType | undefined {
  const types: Partial<Record<Kind, ValueType>> = {
    [Kind.String]: 'string',
    [Kind.Number]: 'number',
    [Kind.True]: 'boolean',
    [Kind.False]: 'boolean',
    [Kind.Array]: 'array',
    [Kind.Object]: 'object',
  };
  return types[tree.kind(node)];
}

function typed(flow: Flow, site: Node, type: ValueType | undefined): void {
  if (type) flow.hint(site, (shape) => shape.types.add(type));
}

/** `x ?? 0`, `x || []` and `{x = 0}` */
export function hintDefault(flow: Flow, fallback: Node): void {
  const type = typeOfLiteral(flow.ev, fallback);
  if (type) flow.hint(fallback, (shape) => (shape.optional = true));
  // `count || "none"` says what is shown, and not what a count is.
  if (type !== 'string' || !flow.ev.tree.text(fallback)) typed(flow, fallback, type);
}

function compared(flow: Flow, other: Node): void {
  const { ev } = flow;
  const kind = ev.tree.kind(other);
  if (kind === Kind.Null || kind === Kind.Undefined) return flow.hint(other, (shape) => (shape.optional = true));
  const value = flow.isBare ? ev.within(LIMITS.guardSteps, () => alternativesOf(ev.valueOf(other))) : [];
  const [only] = value;
  if (value.length !== 1 || only?.kind !== 'literal' || only.value === null || only.value === undefined) return;
  const fixed = only.value;
  typed(flow, other, typeof fixed as ValueType);
  if (typeof fixed !== 'boolean' && fixed !== '') flow.hint(other, (shape) => shape.values.add(fixed));
}

function isTested({ tree }: Evaluator, node: Node): boolean {
  const parent = tree.parent(node);
  return (
    node === parent + 1 &&
    (tree.is(parent, Kind.Unary, '!') || [Kind.If, Kind.Conditional, Kind.Logical].includes(tree.kind(parent)))
  );
}

/** `x?.name`, which the tree does not tell from `x.name`. */
export function hintChained(flow: Flow, member: Node): void {
  const { tree } = flow.ev;
  if (!flow.isBare || tree.kind(member + 1) !== Kind.Member) return;
  const { file, end } = tree.span(member + 1);
  if (file.text.startsWith('?.', end)) flow.hint(member, (shape) => (shape.optional = true));
}

export function hintUse(flow: Flow, node: Node): void {
  const { tree } = flow.ev;
  const parent = tree.parent(node);
  if (!flow.isBare) return;
  if (isTested(flow.ev, node)) flow.hint(node, (shape) => (shape.optional = true));
  if (tree.kind(parent) === Kind.Switch) for (const branch of tree.children(parent, 1)) compared(flow, branch + 1);
  if (tree.kind(parent) !== Kind.Binary) return;
  const operator = tree.text(parent);
  const other = node === parent + 1 ? tree.next(node) : parent + 1;
  if (/^[!=]==?$/.test(operator)) compared(flow, other);
  else if (/^[*/%]$/.test(operator) || (/^[-<>]=?$/.test(operator) && tree.kind(other) === Kind.Number))
    typed(flow, node, 'number');
}

export function hintMethod(flow: Flow, call: Node, name: string): void {
  if (STRING_METHODS.has(name)) typed(flow, call, 'string');
  if (name === 'includes' || name === 'indexOf')
    flow.hint(call, (shape) => {
      shape.hasLength = true;
      shape.isSearched ||= flow.ev.tree.kind(argument(flow.ev.tree, call, 0)) === Kind.String;
    });
  if (name === 'toFixed' || name === 'toPrecision') typed(flow, call, 'number');
}

/** The value is given to one of the platform's functions. */
export function hintArgument(flow: Flow, call: Node, name: string): void {
  if (name === 'Date') typed(flow, call, 'date');
  if (name === 'isArray') typed(flow, call, 'array');
  if (name === 'keys') typed(flow, call, 'object');
  if (/^(?:round|floor|ceil|abs|min|max)$/.test(name)) typed(flow, call, 'number');
}

/** `{...defaults, ...reply}` allows for any field's absence. */
export function hintOverlaid(flow: Flow, site: Node): void {
  flow.hint(site, (shape) => (shape.isOverlaid = true));
}
