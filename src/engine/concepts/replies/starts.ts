// Where a request's reply first stands in the code, and in what wrapping.
import { nameOf } from '../../evaluate/behaviours.ts';
import { callersOf } from '../../evaluate/callers.ts';
import { isStateMachine } from '../../evaluate/coroutines.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled } from '../../evaluate/evaluator.ts';
import { glanceAt } from '../../evaluate/readers.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { findIn, valueUnder } from '../../flow/subtrees.ts';
import { giveToFunction } from '../../flow/uses/callees.ts';
import { Flow, type Stack, ELEMENT, RESULT, ENVELOPE } from '../../flow/uses/graph.ts';
import { LOADED, wrappersAround } from '../../flow/uses/returns.ts';
import { type Node, Kind } from '../../syntax/kinds.ts';
import { argument, callOf, returnsOf, outcomeOf, methodName, propertyValue } from '../../syntax/shapes.ts';
import type { RequestFact } from '../requests/request.ts';

/** The calls that a reply comes back through, innermost first. */
function stackOf(start: Flow, chain: readonly Node[]): Stack | undefined {
  const { ev, graph } = start;
  const { tree } = ev;
  let stack: Stack | undefined;
  for (let at = chain.length - 1; at > 0; at--) {
    const site = chain[at]!;
    for (let fn = tree.enclosing(chain[at - 1]!, Kind.Function); fn; fn = tree.enclosing(fn, Kind.Function)) {
      const caller = isStateMachine(ev, fn) ? undefined : callersOf(ev, fn).find((one) => one.site === site);
      if (!caller) continue;
      const [own, ...others] = caller.frames;
      const around = wrappersAround(ev, site, others);
      const frames = [own!, ...others.filter((frame) => !around.includes(frame)), ...around];
      for (const frame of frames.toReversed()) stack = graph.pushed(stack, frame.fn, frame.site, [frame]);
      break;
    }
  }
  return stack;
}

/** Whether axios's replies are unwrapped by an interceptor, as in `use((response) => response.data)`. */
const isUnwrapped = tabled((ev, _: undefined): boolean => {
  const { tree, bindings } = ev;
  return namedInApp(ev, ['interceptors'], Kind.Member).some((member) => {
    const given = tree.is(member - 1, Kind.Member, 'response') ? argument(tree, callOf(tree, member - 2), 0) : 0;
    const fn = (given && glanceAt(ev, given).find((value) => value.kind === 'function')?.node) ?? 0;
    const results = tree.kind(fn) === Kind.Function ? returnsOf(tree, fn) : [];
    return results.some(
      (result) =>
        findIn(tree, result, (node) => tree.is(node, Kind.Member, 'data')) > 0 &&
        bindings.of(outcomeOf(tree, result)) !== bindings.of(fn + 1),
    );
  });
});

function toCallbacks(flow: Flow, call: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  for (const given of tree.children(call, 1)) {
    const made = definitionOf(ev, given);
    giveToFunction(
      flow,
      tree.kind(made) === Kind.Object
        ? valueUnder(tree, made, ['success', 'onSuccess'])
        : tree.kind(made) === Kind.Function
          ? made
          : 0,
      0,
      0,
    );
  }
}

function fromXhr(flow: Flow, open: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const around = tree.enclosing(open, Kind.Function);
  for (const read of namedInApp(ev, ['responseText', 'response'], Kind.Member))
    if (tree.contains(around, read)) flow.to(read);
}

function fromListener(flow: Flow, { chain: [call = 0], protocol, pieces: [name = 0] }: RequestFact): void {
  const { tree } = flow.ev;
  // Listeners are often kept in a table by their events.
  const entry = [name, call].find((node) => tree.kind(node) === Kind.Property);
  const listener = entry ? entry + 1 : argument(tree, call, 1);
  if (listener) giveToFunction(protocol === 'socket.io' ? flow : flow.wrap('data'), listener, 0, 0);
  else flow.to(call);
}

const isProcedure = (operation: RequestFact['operation']): boolean =>
  operation !== undefined && operation.type !== 'action';

function fromProcedure(flow: Flow, call: Node): void {
  const member = methodName(flow.ev.tree, call);
  toCallbacks(flow, call);
  giveToFunction(flow, propertyValue(flow.ev.tree, argument(flow.ev.tree, call, 1), 'getNextPageParam'), 0, 0);
  if (member === 'useInfiniteQuery') flow.wrap('data', 'pages', ELEMENT).to(call);
  else if (member.endsWith('Options')) flow.wrap(LOADED, 'data').to(call);
  else (member.startsWith('use') ? flow.wrap('data') : flow).to(call);
  if (member === 'useMutation') flow.wrap('mutateAsync', RESULT).to(call);
}

function fromSender(flow: Flow, { model, chain: [call = 0] }: RequestFact): void {
  const { ev } = flow;
  const { tree } = ev;
  if (methodName(tree, call) === 'open') return fromXhr(flow, call);
  const isResponse = model ? model.repliesAsFetch : nameOf(ev, call + 1) === 'fetch';
  if (isResponse) {
    for (const reader of ['json', 'text']) flow.wrap(reader, RESULT).to(call);
    return;
  }
  const under =
    !model || (model.name === 'axios' && isUnwrapped(ev, undefined)) ? [ENVELOPE] : (model.replyUnder ?? []);
  flow.wrap(...under).to(call);
  if (!model?.replyUnder) toCallbacks(flow.wrap(...under), call);
  // superagent's `.send(…).end((error, response) => …)`
  for (let last = call; model?.mutates && callOf(tree, tree.parent(last));) {
    last = callOf(tree, tree.parent(last));
    flow.wrap(...under).to(last);
    if (methodName(tree, last) === 'end') giveToFunction(flow.wrap(...under), argument(tree, last, 0), 1, 0);
  }
}

/** Sets a reply on its way from where the request is sent. */
export function startAtSender(flow: Flow, request: RequestFact): void {
  const { ev } = flow;
  const { chain, operation, protocol, anchor } = request;
  if (operation?.type === 'listen') return fromListener(flow, request);
  if (operation?.type === 'emit')
    return chain[0] === anchor ? toCallbacks(flow, anchor) : toCallbacks(flow.within(stackOf(flow, chain)), chain[0]!);
  if (protocol !== 'http') return;
  if (isProcedure(operation)) return fromProcedure(flow, anchor);
  if (ev.origins.isLibrary(chain[0]!)) return;
  fromSender(flow.within(stackOf(flow, chain)), request);
}

/** The same, from the app's own call of a wrapper or a library that could not be followed. */
export function startAtAnchor(flow: Flow, { anchor, chain, protocol, operation }: RequestFact): void {
  // A procedure's hook is known, and its `isPending` is no field of the reply.
  if (isProcedure(operation)) return;
  if (protocol !== 'http' || flow.ev.tree.kind(anchor) !== Kind.Call) return;
  const outside = flow.within(stackOf(flow, chain.slice(chain.indexOf(anchor)))).wrap(ENVELOPE);
  outside.to(anchor);
  toCallbacks(outside, anchor);
}
