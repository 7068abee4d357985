// The requests that running a piece of code makes.
import { callersOf } from '../../evaluate/callers.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { addTo } from '../../spec/grouping.ts';
import { BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { methodName } from '../../syntax/shapes.ts';
import { functionsAt } from '../../flow/reach/callees.ts';
import type { RequestFact } from './request.ts';

/** Methods that are never the app's own way to a request, and so need no evaluating. */
const PLUMBING =
  /^(?:then|catch|finally|map|filter|find|some|every|forEach|push|includes|concat|join|split|trim|slice|replace|json|text|pipe|subscribe|setState|\$?t|jsxs?|createElement|baseText|instant|error|success|use(?:State|Ref|Memo|Effect|Callback))$/;
const DEEPEST = 4;
/** In nodes. A larger piece does too many things for a request in it to be its point. */
const LARGEST = 1500;

/** Answers with the nearest requests: those written in the code itself, or else those of the functions that it calls. */
export type RequestsWithin = (code: Node) => readonly RequestFact[];

/** A chain also has the calls that only store what a request later sends. */
function runs(ev: Evaluator, call: Node, inner: Node): boolean {
  for (let fn = ev.tree.enclosing(inner, Kind.Function); fn; fn = ev.tree.enclosing(fn, Kind.Function))
    if (callSites(ev, fn).has(call)) return true;
  return false;
}

const callSites = tabled((ev, fn: Node) => new Set(callersOf(ev, fn).map(({ site }) => site)));

export function requestsWithin(ev: Evaluator, requests: readonly RequestFact[]): RequestsWithin {
  const { tree, bindings, origins } = ev;
  const bySite = new Map<Node, RequestFact[]>();
  for (const request of requests) {
    const own = request.chain.slice(Math.max(0, request.chain.indexOf(request.anchor)));
    // A call of a parameter, or through `apply`, is in a wrapper that other requests pass through too.
    const isDirect = (site: Node): boolean =>
      bindings.kind(bindings.of(site + 1)) !== BindingKind.Parameter && !/^(?:apply|call)$/.test(tree.text(site + 1));
    const shared = own.findIndex((site, at) => at > 0 && !(isDirect(site) && runs(ev, site, own[at - 1]!)));
    for (const site of new Set([request.anchor, ...(shared < 0 ? own : own.slice(0, shared))]))
      addTo(bySite, site, request);
  }
  const known = new Map<string, RequestFact[]>();

  function search(code: Node, depth: number): RequestFact[] {
    if (!code || tree.size(code) > LARGEST || origins.isLibrary(code)) return [];
    const key = `${code} ${depth}`;
    if (known.has(key)) return known.get(key)!;
    const found: RequestFact[] = [];
    for (let node = code, after = tree.after(code); node < after; node++) {
      const here = bySite.get(node);
      // `{queryFn:loadOrders}` and `setInterval(loadOrders,…)` pass a function without calling it.
      const isPassed = node === code || (tree.kind(node - 1) === Kind.Property && tree.text(node - 1).endsWith('Fn'));
      const callee =
        tree.kind(node) === Kind.Call ? node + (methodName(tree, node) === 'apply' ? 2 : 1) : isPassed ? node : 0;
      const isNamed = tree.kind(callee) === Kind.Name || tree.kind(callee) === Kind.Member;
      if (here) found.push(...here);
      else if (isNamed && depth < DEEPEST && !PLUMBING.test(tree.text(callee))) {
        found.push(...functionsAt(ev, callee).flatMap((fn) => search(fn, depth + 1)));
      }
    }
    known.set(key, [...new Set(found)]);
    return known.get(key)!;
  }

  return (code) => (requests.length ? search(code, 0) : []);
}
