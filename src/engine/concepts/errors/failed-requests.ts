// Which requests a failure, or a reply that is tested, comes from.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { isStateMachineCase } from '../../evaluate/coroutines.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import { BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RequestFact } from '../requests/request.ts';
import { handledBy, triedBefore } from './causes.ts';

const DEEPEST = 4;
const MOST_CALLERS = 12;
const MOST_REQUESTS = 4;

/** The variables that an expression reads. */
function variablesIn({ tree }: Evaluator, expression: Node): Node[] {
  const variables: Node[] = [];
  for (let node = expression; node < tree.after(expression) && variables.length < 6; node++) {
    if (tree.kind(node) === Kind.Name && !callOf(tree, node)) variables.push(node);
  }
  return variables;
}

/** The code whose failure a `catch` takes, if this Name is what it calls that failure; otherwise 0. */
function caughtAs(tree: Tree, name: Node): Node {
  const clause = tree.parent(name);
  return tree.kind(clause) === Kind.Catch ? tree.parent(clause) + 1 : 0;
}

function sourcesOfWrite(ev: Evaluator, write: Node): Node[] {
  const { tree } = ev;
  let store = tree.parent(write);
  while (store && tree.kind(store) !== Kind.Declarator && tree.kind(store) !== Kind.Assign) store = tree.parent(store);
  const value = tree.last(store);
  const branch = tree.enclosing(store, Kind.Case);
  // A compiled `await` takes its result from the machine, at the start of the next case.
  const isResumed = /^(?:sent|v)$/.test(methodName(tree, value) || tree.text(value));
  if (!isResumed || !isStateMachineCase(ev, branch)) return [value];
  const tried = triedBefore(ev, branch);
  return tried.length ? tried : tree.children(tree.parent(branch), 1).filter((one) => tree.next(one) === branch);
}

function sourcesOfParameter(ev: Evaluator, fn: Node, parameter: Node): Node[] {
  const { tree } = ev;
  const handled = handledBy(ev, fn);
  if (handled.length) return handled;
  if (/^(?:then|subscribe)$/.test(methodName(tree, tree.parent(fn)))) return [tree.parent(fn) + 2];
  const position = tree.children(fn).indexOf(parameter);
  const calls = aliasesOf(ev, fn).flatMap((alias) => callOf(tree, alias) || []);
  return position < 0 || calls.length > MOST_CALLERS ? [] : calls.map((call) => argument(tree, call, position));
}

/** The code that gives a parameter or a variable its value. */
function sourcesOf(ev: Evaluator, variable: Node): Node[] {
  const { tree, bindings } = ev;
  const binding = bindings.of(variable);
  const isParameter = bindings.kind(binding) === BindingKind.Parameter;
  const latest = isParameter ? undefined : writesOf(ev, binding).findLast((one) => one <= variable);
  const write = latest ?? bindings.declaration(binding);
  if (caughtAs(tree, write)) return [caughtAs(tree, write)];
  return isParameter ? sourcesOfParameter(ev, bindings.owner(binding), write) : sourcesOfWrite(ev, write);
}

/** Code that changes something often reloads it next, and its error is about the change. */
export function likeliest(requests: readonly RequestFact[]): readonly RequestFact[] {
  // A socket's event gets no reply, so it is the least likely to have failed.
  const answered = requests.filter(({ method }) => method);
  const changes = answered.filter(({ method }) => method !== 'GET');
  const kept = uniqueBy([changes, answered].find((some) => some.length) ?? requests, callId);
  return kept.length > MOST_REQUESTS ? [] : kept;
}

/** The requests whose reply or failure an expression looks at. */
export function requestsBehind(ev: Evaluator, within: RequestsWithin, expression: Node): RequestFact[] {
  const seen = new Set<Node>();
  const behind = (node: Node, depth: number): RequestFact[] =>
    variablesIn(ev, node)
      .flatMap((variable) => sourcesOf(ev, variable))
      .flatMap((source) => {
        if (!source || seen.has(source)) return [];
        seen.add(source);
        const found = [...likeliest(within(source))];
        const isPlain = ev.tree.size(source) < 40 && ev.tree.kind(source) !== Kind.Block;
        return found.length || depth >= DEEPEST || !isPlain ? found : behind(source, depth + 1);
      });
  return behind(expression, 0);
}
