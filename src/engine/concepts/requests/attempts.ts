// One reading of a sender, under one set of assumptions about its callers.

import { behaviourAt } from '../../evaluate/behaviours.ts';
import { conditionsAt } from '../../evaluate/conditions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Attempt } from '../../evaluate/lift.ts';
import type { ClientModel } from '../../models/clients/client-model.ts';
import { HTTP_METHODS, OPTION_KEYS, RARE_METHODS } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { mapChoice, optionsOf, preferring, together } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { collectParameters, keyOf } from '../../values/terms.ts';
import { concat, isStringLike, partsOf, printText, wholeString } from '../../values/text.ts';
import {
  isNullish,
  isOpaque,
  literal,
  stringOf,
  UNDEFINED,
  type Option,
  type Parameter,
  type Value,
} from '../../values/value.ts';
import { addressOf, readAddress, type Address } from './address.ts';
import { DetailReader, NO_DETAILS, type Details } from './details.ts';
import type { Sender, Sent } from './request.ts';

export interface Draft {
  readonly method: string | null;
  readonly address: Address;
  readonly details: Details;
  readonly model: ClientModel | undefined;
  readonly isGuessed: boolean;
  readonly certain: boolean;
  /** Whether the URL itself has fixed text, apart from its base. */
  readonly resolved: boolean;
  /** The URL's own path, without its base. */
  readonly ownPath: string;
  readonly ownSegments: readonly string[];
  /** Whether its host is a client's default, and not part of the URL as written. */
  readonly hostByDefault: boolean;
}

/** `/api/v2/{x}` is where every request starts, and tells of none. */
const ONLY_PREFIX = /^(?:\/(?:api|rest|v\d+))+(?:\/\{\w+\})?$/;

const MOST_PREFIX_SEGMENTS = 2;

const isAddress = (value: Value): boolean => isStringLike(value) || isOpaque(value);

/** No caller would make `order.id` a fixed word. */
const mayBeFixed = (hole: Value): boolean => hole.kind !== 'read' || !/(?:^_?|[a-z_])(?:id|Id|ID)$/.test(hole.name);

/** `/projects/default` beside `/projects/{id}`, where the word is only what a parameter or a form starts with. */
function isDefaultOf(ev: Evaluator, url: Value, general: Value): boolean {
  const { tree } = ev;
  const [parts, others] = [partsOf(url), partsOf(general)];
  const isFallback = ({ node }: Value): boolean =>
    [Kind.Default, Kind.Logical].includes(tree.kind(tree.parent(node))) ||
    behaviourAt(ev, tree.parent(node)) === 'state';
  const differing = parts.flatMap((part, at) => (others[at] && keyOf(part) === keyOf(others[at]) ? [] : [at]));
  return (
    parts.length === others.length &&
    differing.length > 0 &&
    differing.every(
      (at) => at > 0 && /^[\w-]+$/.test(stringOf(parts[at]!) ?? '') && isFallback(parts[at]!) && isOpaque(others[at]!),
    )
  );
}

function urlsOf(ev: Evaluator, { url }: Sent): readonly Option[] {
  const plain = mapChoice(url, (one) => (one.kind === 'cell' ? one.content() : one));
  // SWR's key can be a list that starts with the URL.
  const first = mapChoice(plain, (one) => (one.kind === 'list' ? (one.items[0]?.() ?? UNDEFINED) : one));
  const urls = optionsOf(first).filter(({ value }) => isAddress(value));
  return urls.filter(({ value }) => !urls.some((other) => isDefaultOf(ev, value, other.value)));
}

/** In `{path:"/orders", ...options}` the options could bring another path. They are there for other things. */
function isOverride({ value, when }: Option, all: readonly Option[]): boolean {
  const isOption = value.kind === 'read' && OPTION_KEYS.url.some((key) => key === value.name);
  return (
    isOption &&
    all.some((other) => isStringLike(other.value) && other.when.length <= when.length && together(other.when, when))
  );
}

function withBase(base: Value, url: Value): Value {
  if (/^(?:[a-z]+:)?\/\//i.test(printText(url))) return url;
  if (wholeString(url) === '') return isNullish(base) ? url : base;
  const usable = preferring(base, (one) => !isNullish(one));
  return mapChoice(usable, (one) =>
    isAddress(one) && wholeString(one) !== '' ? concat([one, literal('/'), url], url.node) : url,
  );
}

function methodsOf({ method }: Sent): { name: string | null; when: Option['when'] }[] {
  const all = optionsOf(method).map(({ value, when }) => ({ name: wholeString(value)?.toUpperCase() ?? null, when }));
  const known = all.filter(({ name }) => name !== null && (HTTP_METHODS.has(name) || RARE_METHODS.has(name)));
  return known.length ? known : [{ name: null, when: [] }];
}

/** How many levels of callers are asked for each kind of detail. */
const LEVELS = { base: 3, fields: 3, segment: 2, condition: 1 } as const;

export function attempt(
  ev: Evaluator,
  sender: Sender,
  sites: readonly Node[],
  level: number,
  takesBareParameters: boolean,
): Attempt<Draft[]> | undefined {
  const sent = sender.read();
  if (!sent) return undefined;
  const needs: Parameter[] = [];
  const wants: Parameter[] = [];
  const need = (values: readonly Value[]): void => values.forEach((value) => collectParameters(value, needs));
  const want = (levels: number, values: readonly Value[]): void => {
    if (level < levels) for (const value of values) collectParameters(value, wants);
  };
  const drafts: Draft[] = [];
  const reader = new DetailReader(ev, sent);
  const methods = methodsOf(sent);
  if (methods[0]?.name === null) need([sent.method]);
  const urls = urlsOf(ev, sent);
  for (const url of urls) {
    if (isOverride(url, urls)) continue;
    const own = readAddress(url.value, takesBareParameters);
    if (!own) continue;
    const isPrefix =
      ONLY_PREFIX.test(own.path) && (own.holes.length + own.tail.length > 0 || methods[0]?.name === 'GET');
    const isOfParameters =
      takesBareParameters &&
      sent.certain &&
      own.holes.length > 0 &&
      own.before.every((hole) => hole.kind === 'read' && hole.name === 'origin');
    const resolved =
      ((own.fixed > 0 || isOfParameters) && !isPrefix) ||
      own.origin !== undefined ||
      (!isPrefix && wholeString(url.value) !== undefined);
    if (resolved && !sent.certain && !sent.spelledOut && !own.slashed) continue;
    const ending = [...(own.path.endsWith('}') ? own.holes.slice(-1) : []), ...own.tail];
    // A parameter at the end of a short path may be the rest of it.
    const mayGoOn = own.tail.length > 0 || (own.fixed <= MOST_PREFIX_SEGMENTS && own.holes.length <= 2);
    if (!resolved) need([...own.before, ...own.holes, ...own.tail]);
    else if (mayGoOn) need(ending.filter((hole) => hole.kind === 'parameter'));
    want(LEVELS.segment, [sent.method, ...own.holes.filter(mayBeFixed), ...own.tail]);
    want(
      LEVELS.condition,
      url.when.map((condition) => condition.subject),
    );
    const isDetailed = resolved && !ev.origins.isLibrary(sites.at(-1)!);
    const details = isDetailed ? reader.at(own) : NO_DETAILS;
    const ownSegments = own.path.split('/');
    for (const whole of optionsOf(withBase(sent.base ?? UNDEFINED, url.value))) {
      const address = whole.value === url.value ? own : addressOf(whole.value);
      const when = together(url.when, whole.when);
      if (!address || !when) continue;
      want(LEVELS.base, [...address.before, sent.client ?? UNDEFINED]);
      for (const { name: method } of methods.filter((one) => together(one.when, when))) {
        drafts.push({
          method,
          address,
          details: method === 'GET' ? { ...details, bodyShape: undefined, encoding: undefined } : details,
          model: sent.model,
          isGuessed: sent.isGuessed ?? false,
          certain: sent.certain,
          resolved,
          ownPath: own.path,
          ownSegments,
          hostByDefault: address.origin !== own.origin,
        });
      }
    }
  }
  want(LEVELS.fields, reader.unseen);
  need(reader.awaited);
  const isReached = (site: Node): boolean =>
    ev.within(LIMITS.guardSteps, () => conditionsAt(ev, site, undefined)) !== undefined;
  return drafts.length && sites.slice(0, -1).every(isReached) ? { result: drafts, needs, wants } : undefined;
}
