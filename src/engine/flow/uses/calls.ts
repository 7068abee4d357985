// A value is called, or is an argument.
import { nameOf, behaviourOfFunction, behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { plainValuesAt } from '../../evaluate/readers.ts';
import { SAME_LIST, ONE_ELEMENT } from '../../lexicon/data-words.ts';
import { BindingKind, type Node, Kind } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import { globalPath } from '../../values/terms.ts';
import { storageUses } from '../storage.ts';
import { giveToFunction, giveTo } from './callees.ts';
import { ELEMENT, Flow, JSON_TEXT, REF, RESULT } from './graph.ts';
import { hintArgument, hintOverlaid } from './hints.ts';
import { giveBinding, giveProps } from './props.ts';
import { LOADED, returnsFromMachine, resultOfCallback } from './returns.ts';
import { giveAction, isStoreSetter, storeState } from './stores.ts';
import { giveSvelteProps, giveSvelteSignal, setStore } from './svelte.ts';
import { storeMembers, store, storeOn, fixedKeys, elementOf } from './targets.ts';

export function asCallee(flow: Flow, call: Node): void {
  const { ev } = flow;
  const result = flow.read(RESULT, call);
  const selector = argument(ev.tree, call, 0);
  result?.to(call);
  // A store's hook: `useCart((state) => state.lines)`
  if (result && flow.wraps[0] === REF && ev.tree.kind(selector) === Kind.Function)
    giveToFunction(result, selector, 0, call);
}

function withGlobal(flow: Flow, call: Node, position: number): void {
  const { tree } = flow.ev;
  const name = methodName(tree, call) || tree.text(call + 1);
  const element = (): Flow | undefined => flow.read(ELEMENT, call);
  if (name === 'assign') return merged(flow, argument(tree, call, position), call);
  if (position) return;
  if (name === 'stringify') flow.wrap(JSON_TEXT).to(call);
  else if (name === 'parse') flow.parsed(call).to(call);
  else if (/^(?:resolve|freeze|structuredClone|all|race|Set|Map)$/.test(name)) flow.to(call);
  else if (name === 'from' && argument(tree, call, 1)) visit(flow, call, argument(tree, call, 1), 0);
  else if (name === 'from') flow.to(call);
  else if (name === 'allSettled' && flow.outer) flow.read(flow.outer, call)?.wrap(flow.outer, 'value').to(call);
  else if (name === 'values') element()?.wrap(ELEMENT).to(call);
  else if (name === 'entries') element()?.wrap(ELEMENT, '1').to(call);
  else if (name === 'fromEntries') element()?.read('1', call)?.wrap(ELEMENT).to(call);
  else hintArgument(flow, call, name);
}

function merged(flow: Flow, node: Node, call: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const later = tree.children(call, tree.position(node) + 1).filter((one) => tree.kind(one) === Kind.Object);
  const keys = later.flatMap((object) => tree.children(object).map((entry) => tree.text(entry))).filter(Boolean);
  const copy = flow.copied(keys);
  const first = argument(tree, call, 0);
  copy?.to(call);
  if (node !== first && (tree.size(first) > 1 || tree.kind(first) !== Kind.Object || tree.position(node) > 2))
    hintOverlaid(flow, call);
  if (copy && node !== first && [Kind.This, Kind.Name, Kind.Member].includes(tree.kind(first)))
    storeMembers(copy, first);
}

function keepInStorage(flow: Flow, call: Node): void {
  const { ev } = flow;
  flow.hint(call, (shape) => (shape.storedAt ??= call));
  for (const { key } of storageUses(ev, 'setItem').filter((use) => use.call === call))
    for (const read of storageUses(ev, 'getItem')) if (read.key === key) flow.within(undefined).to(read.call);
}

/** `new Observable((subscriber) => …)`: the observable that a name is the subscriber of, otherwise 0. */
function observableOf({ tree, bindings }: Evaluator, name: Node): Node {
  const binding = bindings.of(name);
  const made = bindings.kind(binding) === BindingKind.Parameter ? tree.parent(bindings.owner(binding)) : 0;
  return tree.kind(made) === Kind.New ? made : 0;
}

/** Methods that keep their argument in their receiver. Returns whether this is one. */
function kept(flow: Flow, call: Node, position: number): boolean {
  const { ev } = flow;
  const { tree } = ev;
  const [receiver, name] = [call + 2, methodName(tree, call)];
  const key = argument(tree, call, 0);
  const isOnly = !tree.next(key);

  if (name === 'push' || name === 'unshift' || name === 'pushObject') store(flow.wrap(ELEMENT), receiver);
  else if (name === 'apply' && position === 1 && tree.is(receiver, Kind.Member, 'push'))
    store(flow, definitionOf(ev, key));
  else if (name === 'concat') flow.to(call);
  else if (name === 'setItem' && position === 1) keepInStorage(flow, call);
  else if (name === 'setState' || name === 'setProperties' || name === '$patch') storeMembers(flow, receiver);
  else if (name === 'next' && observableOf(ev, receiver)) flow.to(observableOf(ev, receiver));
  else if ((name === 'set' || name === 'next' || name === 'replace') && isOnly) store(flow.wrap(REF), receiver);
  else if (name === 'resolve' && isOnly) store(flow.wrap('promise'), receiver);
  else if (name === 'set' && position === 1)
    storeOn(flow, receiver, tree.kind(key) === Kind.String ? tree.text(key) : ELEMENT);
  else if ((name === '$set' || name === 'set') && position === 2)
    storeOn(flow, key, fixedKeys(ev, tree.next(key))[0] ?? ELEMENT);
  else return false;
  return true;
}

function withLibrary(flow: Flow, call: Node, position: number): void {
  const { ev } = flow;
  const { tree } = ev;
  const given = tree.children(call, 1);
  const name = nameOf(ev, call + 1);
  const isFree = tree.kind(call + 1) !== Kind.Member || ev.bindings.of(call + 1) !== 0;

  if (tree.kind(call) === Kind.New) return;
  const result = flow.wraps[0] === RESULT && position === 1 ? flow.read(RESULT, call) : undefined;
  if (result) return resultOfCallback(result, call, given[position]!);
  const callback = tree.kind(given[position + 1] ?? 0) === Kind.Function ? given[position + 1]! : 0;
  if (callback && position === 1 && flow.wraps[0] === REF) return giveToFunction(flow.unwrapped(), callback, 0, 0);
  if (callback && !position) {
    // Vue's `watch(source, callback)` stands alone, and its `renderList(list, callback)` is used.
    const isWatched =
      flow.wraps[0] === REF && ![Kind.Call, Kind.Array, Kind.Spread].includes(tree.kind(tree.parent(call)));
    if (isWatched) return giveToFunction(flow.unwrapped(), callback, 0, 0);
    const isJQuery =
      name === 'each' &&
      tree.next(callback + 1) !== tree.last(callback) &&
      plainValuesAt(ev, call + 2).some((owner) => /^(?:\$|jQuery)(?:\.default)?$/.test(globalPath(owner)));
    visit(flow, call, callback, isJQuery ? 1 : 0);
    if (SAME_LIST.has(name) || /^(?:sortBy|orderBy|uniqBy|reject)$/.test(name)) flow.to(call);
    else if (ONE_ELEMENT.has(name)) flow.read(ELEMENT, call)?.to(call);
  } else if (position) return;
  else if (name === 'get' && tree.kind(given[1] ?? 0) === Kind.String)
    readPathAt(flow, tree.text(given[1]!), call)?.to(call);
  else if (/^(?:cloneDeep|clone|copy|sortBy|orderBy|uniqBy|omit|pick|fromJson|parseJSON|when)$/.test(name))
    flow.to(call);
  else if (isFree && given.length === 1) flow.wrap(REF).to(call);
}

export function readPathAt(flow: Flow, path: string, site: Node): Flow | undefined {
  const steps = path.split(/[.[\]]+/).filter(Boolean);
  return steps.reduce<Flow | undefined>((held, name) => held?.read(/^\d+$/.test(name) ? ELEMENT : name, site), flow);
}

/** Gives a callback each element of a list. */
export function visit(list: Flow, call: Node, callback: Node, position: number): void {
  const element = elementOf(list, call);
  if (element) giveToFunction(element, callback, position, call);
}

export function intoCall(flow: Flow, call: Node, position: number): void {
  const { ev } = flow;
  const { tree } = ev;
  const name = ev.bindings.of(call + 1) ? '' : methodName(tree, call);
  if (flow.outer === LOADED) return flow.read(LOADED, call)?.to(call);
  if (giveAction(flow, call, position) || (position < 2 && giveSvelteSignal(flow, call, position))) return;
  if (name === 'call' && position && giveTo(flow, call + 2, position - 1, call)) return;
  if (name === 'set' && !argument(tree, call, 1)) setStore(flow, call + 2);
  const isBuiltIn = /^(?:push|unshift|concat|setState|next|apply|setItem)$/.test(name);
  if (
    isBuiltIn
      ? kept(flow, call, position)
      : giveTo(flow, call + 1, position, call) || (name && kept(flow, call, position))
  )
    return;
  if (!position && isStoreSetter(ev, call + 1)) storeState(flow);
  else withLibrary(flow, call, position);
}

export function asArgument(flow: Flow, node: Node, call: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const position = tree.position(node) - 1;
  if (tree.kind(call) === Kind.New && giveSvelteProps(flow, call)) return;
  // `fetch(url, {body: JSON.stringify(x)})` is given `x` too.
  const sender = methodName(tree, call) === 'stringify' ? tree.enclosing(tree.parent(call), Kind.Call) : call;
  if (flow.graph.senders.has(sender)) flow.hint(call, (shape) => (shape.givenTo = [sender]));
  if (returnsFromMachine(flow, node, call) || giveBinding(flow, node, call)) return;
  const behaviour = tree.kind(call + 1) === Kind.Function ? behaviourOfFunction(ev, call + 1) : behaviourAt(ev, call);
  switch (behaviour) {
    case 'merge':
      return merged(flow, node, call);
    case 'element':
      return position === 1 ? giveProps(flow, call) : undefined;
    case 'define':
      return position === 2 ? flow.wrap(fixedKeys(ev, argument(tree, call, 1))[0] ?? ELEMENT).to(call) : flow.to(call);
    case 'iterate':
      return elementOf(flow, call)?.wrap('n', RESULT, 'value').to(call);
    case 'unwrap':
      return flow.unwrapped().to(call);
    case 'state':
      return flow.wrap('0').to(call);
    case 'ref':
    case 'signal':
      return flow.wrap(REF).to(call);
    case 'concat':
      return flow.to(call);
    case 'identity':
      return position ? undefined : flow.to(call);
    case undefined: {
      const owner = tree.kind(call + 1) === Kind.Member ? call + 2 : call + 1;
      const isGlobal =
        tree.kind(owner) === Kind.Global &&
        /^[A-Z]|^parse|^structuredClone$/.test(tree.text(owner)) &&
        PLATFORM.test(tree.text(owner));
      return isGlobal ? withGlobal(flow, call, position) : intoCall(flow, call, position);
    }
    default:
  }
}

const PLATFORM =
  /^(?:JSON|Object|Array|Promise|Math|Date|Number|String|Boolean|Set|Map|Error|parseInt|parseFloat|structuredClone)$/;
