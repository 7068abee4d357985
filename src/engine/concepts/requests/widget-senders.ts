// Requests that the browser or a widget makes for the app: uploads, tables, downloads and pictures.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { hasAnyKey, valueUnder } from '../../flow/subtrees.ts';
import { FETCHED_ADDRESSES, WIDGETS, type Widget } from '../../models/widgets.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo } from '../../syntax/shapes.ts';
import { alternativesOf, either } from '../../values/choice.ts';
import { globalPath, rootOf } from '../../values/terms.ts';
import { isStringLike, printText, wholeString } from '../../values/text.ts';
import { isNullish, literal, UNDEFINED, unknown, type Value } from '../../values/value.ts';
import { namesServer } from '../addresses/strings.ts';
import { GET, givenAt, orUndefined, readOptions } from './given.ts';
import type { Sender, Sent } from './request.ts';

const POST = literal('POST');

function widgetSender(ev: Evaluator, call: Node, { keys, uploads }: Widget): Sender[] {
  const { tree } = ev;
  const options = tree.children(call, 1).find((given) => hasAnyKey(tree, given, keys));
  if (!options) return [];
  const read = (): Sent => {
    const given = ev.valueOf(valueUnder(tree, options, keys));
    const isNested = given.kind === 'object';
    const own = readOptions(ev, isNested ? given : ev.valueOf(options));
    const url = isNested ? own.url : given;
    return {
      ...own,
      url,
      method: orUndefined(own.method, uploads ? POST : GET),
      certain: false,
      ...(uploads && { body: () => either([own.body?.() ?? UNDEFINED, unknown(call)]), forcedEncoding: 'multipart' }),
    };
  };
  return [{ site: call, protocol: 'http', read }];
}

/** `$(box).load(url, data)`, which posts where it is given an object. */
function loadSender(ev: Evaluator, call: Node): Sender {
  const read = (): Sent | undefined => {
    if (!/^(?:\$|jQuery)$/.test(globalPath(rootOf(ev.valueOf(call + 2))))) return undefined;
    const [url, data] = [givenAt(ev, call, 0), givenAt(ev, call, 1)];
    const posts = data.kind === 'object' || data.kind === 'merged';
    const address = literal(wholeString(url)?.split(' ')[0], url.node);
    return {
      url: isNullish(address) ? url : address,
      method: posts ? POST : GET,
      [posts ? 'body' : 'query']: () => data,
      encoding: 'form',
      certain: true,
    };
  };
  return { site: call, protocol: 'http', read };
}

/** Only an address that says by itself that it is the server's counts: most are screens, pictures and other sites. */
function fetchedSender(ev: Evaluator, site: Node, address: Node, method = GET): Sender {
  const isServers = (one: Value): boolean =>
    isStringLike(one) && !printText(one).includes('//') && namesServer(printText(one, '').replace(/\?.*/s, ''));
  const read = (): Sent | undefined => {
    const urls = alternativesOf(ev.briefly(address, undefined)).filter(isServers);
    return urls.length
      ? {
          url: either(urls),
          method,
          certain: false,
          ...(method === POST && { body: () => unknown(site), forcedEncoding: 'multipart' }),
        }
      : undefined;
  };
  return { site, protocol: 'http', read };
}

export function widgetSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const callsOf = (names: readonly string[]): Node[] =>
    namedInApp(ev, names).flatMap((name) =>
      tree.parent(name) === name - 1 && [Kind.Call, Kind.New].includes(tree.kind(name - 1)) ? [name - 1] : [],
    );
  const given = namedInApp(ev, FETCHED_ADDRESSES).flatMap((key): Sender[] => {
    const value = tree.kind(key) === Kind.Property ? key + 1 : assignedTo(tree, key);
    return value && tree.kind(tree.parent(key)) !== Kind.ObjectPattern
      ? [fetchedSender(ev, tree.kind(key) === Kind.Property ? key : key - 1, value)]
      : [];
  });
  const opened = callsOf(['open', 'assign']).filter((call) => /^(?:window|location)$/.test(tree.text(call + 2)));
  // `<Upload action>`, as Ant Design, Element and others have it.
  const uploads = namedInApp(ev, ['action'], Kind.Property).filter((key) =>
    hasAnyKey(tree, tree.parent(key), ['accept', 'beforeUpload', 'before-upload', 'multiple', 'fileList']),
  );
  return [
    ...WIDGETS.flatMap((widget) => callsOf(widget.call).flatMap((call) => widgetSender(ev, call, widget))),
    ...callsOf(['load'])
      .filter((call) => argument(tree, call, 0))
      .map((call) => loadSender(ev, call)),
    ...given,
    ...opened.map((call) => fetchedSender(ev, call, argument(tree, call, 0))),
    ...uploads.map((key) => fetchedSender(ev, key, key + 1, POST)),
  ];
}
