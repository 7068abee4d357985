// One reading of a sender, under one set of assumptions about its callers.
import { conditionsAt } from '../../evaluate/conditions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Attempt } from '../../evaluate/lift.ts';
import { HTTP_METHODS } from '../../models/http.ts';
import type { Node } from '../../syntax/kinds.ts';
import { mapChoice, optionsOf, preferring, together } from '../../values/choice.ts';
import { collectParameters } from '../../values/terms.ts';
import { concat, isStringLike, printText, wholeString } from '../../values/text.ts';
import {
  isNullish,
  isOpaque,
  literal,
  type Option,
  type Parameter,
  UNDEFINED,
  type Value,
} from '../../values/value.ts';
import { type FieldFact, fieldsIn } from '../fields.ts';
import { type Address, addressOf } from './address.ts';
import type { Sender, Sent } from './request.ts';

export interface Draft {
  readonly method: string | null;
  readonly address: Address;
  readonly query: readonly string[];
  readonly body: readonly FieldFact[];
  readonly headers: readonly string[];
  readonly certain: boolean;
  /** Whether the URL itself has fixed text, apart from its base. */
  readonly resolved: boolean;
  /** The URL's own path, without its base. */
  readonly ownPath: string;
}

const isAddress = (value: Value): boolean => isStringLike(value) || isOpaque(value);

/** No caller would make `order.id` a fixed word. */
const mayBeFixed = (hole: Value): boolean => hole.kind !== 'read' || !/(?:^_?|[a-z_])(?:id|Id|ID)$/.test(hole.name);

function urlsOf({ url }: Sent): readonly Option[] {
  const plain = mapChoice(url, (one) => (one.kind === 'cell' ? one.content() : one));
  // SWR's key can be a list that starts with the URL.
  const first = mapChoice(plain, (one) => (one.kind === 'list' ? (one.items[0]?.() ?? UNDEFINED) : one));
  return optionsOf(first).filter(({ value }) => isAddress(value));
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
  const known = all.filter(({ name }) => name !== null && HTTP_METHODS.has(name));
  return known.length ? known : [{ name: null, when: [] }];
}

export function attempt(ev: Evaluator, sender: Sender, sites: readonly Node[]): Attempt<Draft[]> | undefined {
  if (sites.slice(0, -1).some((site) => !conditionsAt(ev, site, undefined))) return undefined;
  const sent = sender.read();
  if (!sent) return undefined;
  const needs: Parameter[] = [];
  const wants: Parameter[] = [];
  const want = (values: readonly (Value | undefined)[], into = wants): void => {
    for (const value of values) if (value) collectParameters(value, into);
  };
  const unseen: Value[] = [];
  let details: Pick<Draft, 'query' | 'body' | 'headers'> | undefined;
  const names = (value: Value | undefined, into?: Value[]): string[] =>
    fieldsIn(ev, value ?? UNDEFINED, into).map((field) => field.name);
  const drafts: Draft[] = [];
  const methods = methodsOf(sent);
  want([sent.method], methods[0]?.name === null ? needs : wants);
  for (const url of urlsOf(sent)) {
    const own = addressOf(url.value);
    if (!own) continue;
    const resolved = own.fixed > 0 || own.origin !== undefined || wholeString(url.value) !== undefined;
    if (resolved && !sent.certain && !sent.spelledOut && !own.slashed) continue;
    want(
      [...own.before, ...(resolved ? own.holes.filter(mayBeFixed) : own.holes), ...own.tail],
      resolved ? wants : needs,
    );
    want(url.when.map((condition) => condition.subject));
    for (const whole of optionsOf(withBase(sent.base ?? UNDEFINED, url.value))) {
      const address = addressOf(whole.value);
      const when = together(url.when, whole.when);
      if (!address || !when) continue;
      want([...address.before, ...address.holes.filter(mayBeFixed)]);
      if (resolved)
        details ??= {
          query: names(sent.query, unseen),
          body: fieldsIn(ev, sent.body ?? UNDEFINED, unseen),
          headers: names(sent.headers),
        };
      const query = resolved ? [...names(address.query, unseen), ...(details?.query ?? [])] : [];
      for (const method of methods.filter((one) => together(one.when, when))) {
        const body = method.name === 'GET' ? [] : (details?.body ?? []);
        drafts.push({
          method: method.name,
          address,
          query,
          body,
          headers: details?.headers ?? [],
          certain: sent.certain,
          resolved,
          ownPath: own.path,
        });
      }
    }
  }
  if (!drafts.length) return undefined;
  want([sent.client, ...unseen]);
  return { result: drafts, needs, wants };
}
