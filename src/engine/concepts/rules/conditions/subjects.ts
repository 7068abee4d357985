// Which value a condition or an input is about, so that the two can be matched.
import { behaviourAt, nameOf } from '../../../evaluate/behaviours.ts';
import { definitionOf } from '../../../evaluate/definitions.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { writtenName } from '../../../flow/written-names.ts';
import { CONVERTING, TIDYING } from '../../../lexicon/validation.ts';
import { type Binding, BindingKind, Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, methodName, outcomeOf, propertyValue } from '../../../syntax/shapes.ts';
import { homeOf, isTemplate } from '../../views/homes.ts';

export interface Subject {
  /** Equal for two spellings of one value. */
  readonly key: string;
  /** The last member that is read, otherwise ''. */
  readonly name: string;
  /** The variable, when it is nothing more than one. */
  readonly binding?: Binding;
  /** Whether it is the value of an element that the code looks up by that name. */
  readonly isElement?: boolean;
  /** Whether it was parsed as a whole number. */
  readonly isWhole?: boolean;
}

/** What the parameters of the functions that were entered stand for. */
export type Scope = ReadonlyMap<Binding, Node | Subject>;

const SELECTED = /(?:#|\[name=["']?)([a-z][\w-]*)["'\]]*$/i;

export const NO_SCOPE: Scope = new Map();

const member = (owner: Subject, name: string): Subject => ({ key: `${owner.key}.${name}`, name });

const component = (ev: Evaluator, node: Node): Subject => ({ key: `this${homeOf(ev, node)}`, name: '' });

function ofVariable(ev: Evaluator, binding: Binding, scope: Scope, depth: number): Subject | undefined {
  const { tree, bindings } = ev;
  const given = scope.get(binding);
  if (given !== undefined) return typeof given === 'number' ? undefined : given;
  const declaration = bindings.declaration(binding);
  if (bindings.kind(binding) === BindingKind.Parameter && isTemplate(ev, tree.parent(declaration)))
    return component(ev, declaration);
  const entry = tree.parent(tree.kind(declaration - 1) === Kind.Default ? declaration - 1 : declaration);
  if (tree.kind(entry) === Kind.Property) {
    const pattern = tree.parent(entry);
    const isDeclared = tree.kind(pattern - 1) === Kind.Declarator;
    const source = isDeclared ? subjectAt(ev, tree.next(pattern), scope, depth) : undefined;
    return member(source ?? { key: `${isDeclared ? 'result' : 'parameter'}${pattern}`, name: '' }, tree.text(entry));
  }
  const definition = bindings.definition(binding);
  return (definition && subjectAt(ev, definition, scope, depth)) || { key: `variable${binding}`, name: '', binding };
}

function ofCall(ev: Evaluator, call: Node, scope: Scope, depth: number): Subject | undefined {
  const { tree, bindings } = ev;
  const method = bindings.of(call + 1) ? '' : methodName(tree, call);
  const [first = 0, second = 0] = tree.children(call, 1);
  if (TIDYING.has(method)) return subjectAt(ev, call + 2, scope, depth);
  if (method === 'val' && !first) {
    // An input that the code made itself goes by its variable.
    const element = subjectAt(ev, call + 2, scope, depth);
    const name = element?.isElement ? '' : writtenName(ev, call + 2).replace(/^\$|(?:Input|Field|Select)$/g, '');
    return name.length > 2 ? { key: `input${bindings.of(call + 2) || name}`, name, isElement: true } : element;
  }
  // `$("#email")`, `$("[name=email]")` and `getElementById("email")`
  const selected = method === 'getElementById' ? tree.text(first) : SELECTED.exec(tree.text(first))?.[1];
  if (selected && tree.kind(first) === Kind.String && !second)
    return { key: `#${selected}`, name: selected, isElement: true };
  // A form's `get("name")`.
  const owner = /^(?:get|getValues?|getFieldValue)$/.test(method) && subjectAt(ev, call + 2, scope, depth);
  if (owner && tree.kind(first) === Kind.String) return member(owner, tree.text(first));
  // core-js: `trim()(t=x).call(t)` and `parseInt()(x,10)`.
  if (method === 'call' && !second) return subjectAt(ev, argument(tree, call + 2, 0), scope, depth);
  const isWhole =
    nameOf(ev, call + 1) === 'parseInt' || (tree.kind(second) === Kind.Number && tree.number(second) === 10);
  if (isWhole || CONVERTING.has(nameOf(ev, call + 1)) || (first && behaviourAt(ev, call) === 'unwrap')) {
    const inner = subjectAt(ev, first, scope, depth);
    return inner && isWhole ? { ...inner, isWhole } : inner;
  }
  // A signal is read by calling it.
  return !first && tree.kind(call + 2) === Kind.This && method ? subjectAt(ev, call + 1, scope, depth) : undefined;
}

export function subjectAt(ev: Evaluator, expression: Node, scope = NO_SCOPE, depth = 0): Subject | undefined {
  const { tree, bindings } = ev;
  const node = outcomeOf(tree, expression);
  if (!node || depth > 12) return undefined;
  const from = (next: Node): Subject | undefined => subjectAt(ev, next, scope, depth + 1);
  if (bindings.of(node)) return ofVariable(ev, bindings.of(node), scope, depth + 1);
  switch (tree.kind(node)) {
    case Kind.This:
      return component(ev, node);
    case Kind.Member: {
      const name = tree.text(node);
      const table = definitionOf(ev, node + 1);
      const copied = tree.kind(table) === Kind.Object ? from(propertyValue(tree, table, name)) : undefined;
      const owner = copied ? undefined : from(node + 1);
      if (owner?.name === 'elements' && name !== 'length') return { ...member(owner, name), isElement: true };
      return copied ?? (name === 'value' || !owner ? owner : member(owner, name));
    }
    case Kind.Call:
      return ofCall(ev, node, scope, depth + 1);
    case Kind.Unary:
      return tree.text(node) === '+' ? from(node + 1) : undefined;
    case Kind.Logical:
      return tree.text(node) !== '&&' && tree.size(tree.last(node)) === 1 ? from(node + 1) : undefined;
    case Kind.Conditional:
      // A lowered `a?.b`.
      return tree.kind(tree.child(node, 1)) === Kind.Undefined ? from(tree.last(node)) : undefined;
    default:
      return undefined;
  }
}
