// The platform's globals, and what an app adds to them.

import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { assignedTo } from '../syntax/shapes.ts';
import { either, mapChoice, preferring } from '../values/choice.ts';
import { concat, partsOf, printText, resolveUrl } from '../values/text.ts';
import {
  isOpaque,
  listOf,
  literal,
  numberOf,
  UNDEFINED,
  type Application,
  type Lazy,
  type Value,
} from '../values/value.ts';
import { aliasesOf, changesTo } from './aliases.ts';
import { tabled, type Evaluator } from './evaluator.ts';
import { argumentsOf } from './frames.ts';
import { installations } from './injection.ts';
import { withWrites } from './later-writes.ts';
import { sliceOf } from './lists.ts';
import { memberOf } from './members.ts';
import { behave } from './modelled.ts';
import { keysOf } from './objects.ts';

/** What is assigned to these is a polyfill or a patch, and they still do what the platform says. */
const PLATFORM = new Set(
  `Object Array String Number Boolean Symbol Promise Map Set WeakMap WeakSet Date Math Reflect Proxy Error RegExp JSON
  Function Request Response Headers FormData EventSource WebSocket XMLHttpRequest Blob URL URLSearchParams fetch location
  document window self globalThis global console navigator history setTimeout setInterval jQuery $ axios io`.split(
    /\s+/,
  ),
);

const assignmentsToGlobal = tabled(({ tree }, name: string): Node[] => {
  if (PLATFORM.has(name)) return [];
  const isGlobal = (node: Node): boolean =>
    tree.kind(node) === Kind.Global
      ? tree.has(node, Flag.Target)
      : tree.kind(node) === Kind.Member &&
        tree.kind(node + 1) === Kind.Global &&
        /^(?:window|self|globalThis)$/.test(tree.text(node + 1));
  return tree.named(name).flatMap((node) => (isGlobal(node) && assignedTo(tree, node)) || []);
});

function anyAssigned(ev: Evaluator, values: readonly Node[], otherwise: Value): Value {
  return ev.once(
    values[0]!,
    () => either(values.slice(0, 4).map((value) => ev.valueOf(value))),
    () => otherwise,
  );
}

export function evaluateGlobal(ev: Evaluator, name: string, node: Node): Value {
  const global: Value = { kind: 'global', name, node };
  const assigned = assignmentsToGlobal(ev, name);
  return assigned.length ? anyAssigned(ev, assigned, global) : global;
}

/** What a Vue plugin installed under a name such as `$api`. */
export function installedAs(ev: Evaluator, name: string): Value | undefined {
  const values = installations(ev, name);
  return values.length ? anyAssigned(ev, values, UNDEFINED) : undefined;
}

/** False for a URL object that only serves to tidy a path, which more may then be added to. */
function mayGetQuery(ev: Evaluator, made: Node): boolean {
  const { tree } = ev;
  return aliasesOf(ev, made).some((use) => {
    const user = tree.parent(use);
    return tree.kind(user) === Kind.Member ? tree.text(user).startsWith('search') : tree.kind(user) !== Kind.Declarator;
  });
}

/** A URL object is kept as its text, with the object itself as the query, so that its parameters can be read later. */
function urlFrom(ev: Evaluator, call: Application, path: Value, base: Value | undefined): Value {
  const { node, frame } = call;
  const whole = base ? mapChoice(path, (one) => mapChoice(base, (start) => resolveUrl(one, start, node))) : path;
  const changed = withWrites(ev, node, frame, 'pathname', () => whole);
  // `url.pathname.endsWith("/")||(url.pathname+="/")` tests the object that is still being worked out.
  const address = changed === whole ? whole : preferring(changed, (one) => printText(one).endsWith('/'));
  const text = concat([address, ...(mayGetQuery(ev, node) ? [literal('?'), call] : [])], node);
  return mapChoice(text, (one) => ({ kind: 'text', parts: partsOf(one), node }));
}

/** Babel's rest parameters: `for(var n=arguments.length,r=new Array(n),i=1;i<n;i++)r[i-1]=arguments[i]` */
function restArguments(ev: Evaluator, { node, frame }: Application): Value | undefined {
  const { tree } = ev;
  const [target = 0] = changesTo(ev, node).computed;
  const copied = tree.next(target);
  if (!tree.is(copied + 1, Kind.Global, 'arguments')) return undefined;
  const skipped = tree.is(tree.last(target), Kind.Binary, '-') ? tree.number(tree.after(target) - 1) : 0;
  return sliceOf(argumentsOf(ev, copied + 1, frame), skipped);
}

/** The result of a call to a global such as `Object.assign`, or undefined for one that we do not follow. */
export function callGlobal(ev: Evaluator, path: string, call: Application): Value | undefined {
  const { args, node, frame } = call;
  const first: Lazy = args.items[0] ?? (() => UNDEFINED);
  const entries = (each: (key: Value, value: Lazy) => Value): Value | undefined => {
    const [object, unseen] = [first(), [] as Value[]];
    const items = keysOf(ev, object, unseen).map(
      (key) => () => each(literal(key.name, key.node), () => memberOf(ev, object, key.name, node)),
    );
    return items.length ? { kind: 'list', items, node, frame, ...(unseen.length && { rest: call }) } : undefined;
  };
  switch (path) {
    case 'encodeURIComponent':
    case 'encodeURI':
    case 'decodeURIComponent':
    case 'decodeURI':
    case 'String':
    case 'Boolean':
    case 'Proxy':
    case 'Promise.resolve':
    case 'Promise.all':
    case 'Object.freeze':
    case 'Object.seal':
    case 'Object.defineProperty':
    case 'Array.from':
    case 'structuredClone':
      return first();
    case 'Number':
    case 'parseInt':
    case 'parseFloat':
      return mapChoice(first(), (value) =>
        value.kind === 'literal' ? literal(Number.parseFloat(String(value.value)), node) : value,
      );
    case 'Array.isArray':
      return isOpaque(first()) || first().kind === 'choice' ? undefined : literal(first().kind === 'list', node);
    case 'Array':
      return restArguments(ev, call);
    case 'Math.pow': {
      const [base, exponent] = args.items.map((item) => numberOf(item()));
      return base === undefined || exponent === undefined ? undefined : literal(base ** exponent, node);
    }
    case 'Object.assign':
      return behave(ev, 'merge', args, node, frame);
    case 'Object.keys':
      return entries((key) => key);
    case 'Object.values':
      return entries((_, value) => value());
    case 'Object.entries':
      return entries((key, value) => ({ ...listOf([], key.node), items: [() => key, value] }));
    case 'URL':
      return urlFrom(ev, call, first(), args.items[1]?.());
    default:
      return undefined;
  }
}
