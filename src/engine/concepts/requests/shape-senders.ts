// Requests that are only described, for some library to send: `{url, method}`, `send("GET", url)`, `useSWR(url)`.

import { behaviourAt } from '../../evaluate/behaviours.ts';
import { resultOf } from '../../evaluate/calls.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { HTTP_METHODS, OPTION_KEYS, QUERY_RESULT_MEMBERS, VERB_MEMBERS } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf, either, mapChoice } from '../../values/choice.ts';
import { isStringLike, printText } from '../../values/text.ts';
import { literal, type Value } from '../../values/value.ts';
import { GET, givenAt, isMethod, orUndefined, readOptions } from './given.ts';
import { clientStateOf } from './modelled-clients.ts';
import type { Sender, Sent } from './request.ts';

function sender(site: Node, read: () => Omit<Sent, 'certain'> | undefined): Sender {
  return {
    site,
    protocol: 'http',
    read: () => {
      const sent = read();
      return sent && { encoding: 'json', ...sent, certain: false };
    },
  };
}

const namesMethod = (value: Value): boolean => alternativesOf(value).some(isMethod);

/** `{path:"/items",method:"POST"}` that is returned or passed on, and `send("/items",{method:"POST"})` */
function describedSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const typed = tree.named('type', Kind.Property).filter((key) => HTTP_METHODS.has(tree.text(key + 1)));
  return [...tree.named('method', Kind.Property), ...typed].flatMap((key): Sender[] => {
    const object = tree.parent(key);
    const parent = tree.parent(object);
    if (tree.kind(object) !== Kind.Object || ev.origins.isLibrary(key) || !namesMethod(ev.valueOf(key + 1))) return [];
    const isArgument = tree.kind(parent) === Kind.Call && behaviourAt(ev, parent) !== 'element';
    if (OPTION_KEYS.url.some((name) => propertyValue(tree, object, name))) {
      // `find(context,{path,method})` is more likely about an endpoint than a call of one.
      if (isArgument && tree.position(object) > 1 && !propertyValue(tree, object, 'url')) return [];
      const isResult = tree.kind(parent) === Kind.Return || tree.kind(parent) === Kind.Function;
      return isArgument || isResult
        ? [sender(isArgument ? parent : object, () => readOptions(ev, ev.valueOf(object)))]
        : [];
    }
    if (!isArgument || tree.position(object) !== 2) return [];
    return [sender(parent, () => ({ ...readOptions(ev, ev.valueOf(object)), url: givenAt(ev, parent, 0) }))];
  });
}

/** `send("GET", url, data)`, with the method in any place before the URL */
function methodFirstSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const methods = [...HTTP_METHODS].flatMap((method) => tree.named(method, Kind.String));
  return methods
    .filter(
      (method) => tree.kind(tree.parent(method)) === Kind.Call && tree.next(method) && !ev.origins.isLibrary(method),
    )
    .filter((method) => methodName(tree, tree.parent(method)) !== 'open')
    .map((method) =>
      sender(tree.parent(method), () => {
        const url = tree.next(method);
        const data = tree.text(method) === 'GET' ? 'query' : 'body';
        return {
          url: ev.valueOf(url),
          method: ev.valueOf(method),
          [data]: () => ev.valueOf(tree.next(url)),
          spelledOut: true,
        };
      }),
    );
}

/** The `baseUrl` options within an expression and the definitions that it uses. */
function baseOptionsIn(ev: Evaluator, root: Node, depth = 0): Node[] {
  const { tree, bindings } = ev;
  const found: Node[] = [];
  for (let node = root; node < tree.after(root) && !found.length; node++) {
    const definition = depth < 3 ? bindings.definition(bindings.of(node)) : 0;
    if (tree.is(node, Kind.Property, 'baseUrl') && tree.kind(tree.parent(node)) === Kind.Object) found.push(node + 1);
    else if (definition && !tree.contains(root, definition) && !ev.origins.isLibrary(definition)) {
      found.push(...baseOptionsIn(ev, definition, depth + 1));
    }
  }
  return found;
}

/** An endpoint stands in `createApi({baseQuery,endpoints})`, or in `api.injectEndpoints({endpoints})`. */
function baseOfEndpoint(ev: Evaluator, endpoint: Node): Value {
  const { tree } = ev;
  let key = endpoint;
  while (key && !tree.is(key, Kind.Property, 'endpoints')) key = tree.parent(key);
  const options = tree.parent(key);
  const source = propertyValue(tree, options, 'baseQuery') || tree.first(tree.parent(options));
  return either(baseOptionsIn(ev, source).map((base) => ev.valueOf(base)));
}

/** RTK Query: `build.query({query:id=>`orders/${id}`})` */
function endpointSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  return ['query', 'mutation', 'infiniteQuery']
    .flatMap((name) => methodCalls(tree, name))
    .flatMap((call): Sender[] => {
      const query = propertyValue(tree, argument(tree, call, 0), 'query');
      if (tree.kind(query) !== Kind.Function || ev.origins.isLibrary(call)) return [];
      const read = (): Omit<Sent, 'certain'> => {
        const described = resultOf(ev, ev.valueOf(query));
        const options = readOptions(ev, described);
        const url = mapChoice(described, (one) => (isStringLike(one) ? one : readOptions(ev, one).url));
        return {
          ...options,
          url,
          method: orUndefined(options.method, GET),
          base: baseOfEndpoint(ev, call),
          spelledOut: true,
        };
      };
      return [sender(call, read)];
    });
}

function isFromLibrary(ev: Evaluator, callee: Node): boolean {
  return alternativesOf(ev.valueOf(callee)).every((one) => one.kind !== 'function' || ev.origins.isLibrary(one.node));
}

/** A hook whose first argument is a path and whose result has `data`: SWR, Nuxt's `useFetch`, VueUse. */
function queryHookSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const calls = new Set<Node>();
  for (const name of QUERY_RESULT_MEMBERS) {
    for (const key of tree.named(name)) {
      const pattern = tree.parent(key);
      const holder = tree.kind(pattern) === Kind.ObjectPattern ? tree.next(pattern) : tree.first(key);
      const isRead = tree.kind(key) === Kind.Member || tree.kind(pattern) === Kind.ObjectPattern;
      const source = isRead && !ev.origins.isLibrary(key) ? definitionOf(ev, holder) : 0;
      if (tree.kind(source) === Kind.Call && ev.bindings.of(source + 1) && argument(tree, source, 0)) calls.add(source);
    }
  }
  return [...calls].map((call) =>
    sender(call, () => {
      if (!isFromLibrary(ev, call + 1) || alternativesOf(givenAt(ev, call, 1)).some((one) => one.kind === 'function'))
        return undefined;
      const url = mapChoice(givenAt(ev, call, 0), (key) => (key.kind === 'function' ? resultOf(ev, key) : key));
      const options = readOptions(ev, givenAt(ev, call, 1));
      const isPath = alternativesOf(url).some(
        (one) => isStringLike(one) && /^(?:\{\}|api)?\/[a-z]/i.test(printText(one)),
      );
      return isPath ? { ...options, url, method: orUndefined(options.method, GET) } : undefined;
    }),
  );
}

/** OpenAPI Generator's axios client: each operation returns `{url, options}`. */
function generatedSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  return tree.named('options', Kind.Property).flatMap((key): Sender[] => {
    const object = tree.parent(key);
    const url = tree.kind(object) === Kind.Object && tree.size(object) < 12 ? propertyValue(tree, object, 'url') : 0;
    if (!url || ev.origins.isLibrary(key)) return [];
    const read = (): Omit<Sent, 'certain'> | undefined => {
      const options = readOptions(ev, ev.valueOf(key + 1));
      return namesMethod(options.method) ? { ...options, url: ev.valueOf(url) } : undefined;
    };
    return [sender(object, read)];
  });
}

/** A library's function that is given an API path, and is awaited or told a verb: `await ky(url)`, `wretch(url).post()`. */
function awaitedSenders(ev: Evaluator): Sender[] {
  const { tree, bindings } = ev;
  const strings = tree.texts
    .filter((text) => text.length < 200 && /^\/?api\//.test(text))
    .flatMap((text) => tree.named(text, Kind.String));
  return strings.flatMap((string): Sender[] => {
    const url = [Kind.Template, Kind.Sum].includes(tree.kind(tree.parent(string))) ? tree.parent(string) : string;
    const call = tree.parent(url);
    if (tree.kind(call) !== Kind.Call || argument(tree, call, 0) !== url || !bindings.of(call + 1)) return [];
    const chained = tree.kind(tree.parent(call)) === Kind.Member ? tree.text(tree.parent(call)) : '';
    const verb = VERB_MEMBERS.get(chained);
    if (tree.kind(tree.parent(call)) !== Kind.Await && !(chained && callOf(tree, tree.parent(call)))) return [];
    const read = (): Omit<Sent, 'certain'> | undefined => {
      if (!isFromLibrary(ev, call + 1) || ev.origins.isLibrary(call) || clientStateOf(ev, ev.valueOf(call + 1)))
        return undefined;
      const options = readOptions(ev, givenAt(ev, call, 1));
      return { ...options, url: ev.valueOf(url), method: orUndefined(options.method, literal(verb?.method ?? 'GET')) };
    };
    return [sender(call, read)];
  });
}

export function shapeSenders(ev: Evaluator): Sender[] {
  return [
    ...endpointSenders(ev),
    ...describedSenders(ev),
    ...methodFirstSenders(ev),
    ...generatedSenders(ev),
    ...queryHookSenders(ev),
    ...awaitedSenders(ev),
  ];
}
