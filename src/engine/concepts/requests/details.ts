// What a request sends beside its method and path.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { memberOf } from '../../evaluate/members.ts';
import { encodingOf, shapeOfValue } from '../../flow/fields.ts';
import { Shape } from '../../flow/shape.ts';
import type { Encoding } from '../../models/clients/client-model.ts';
import { OPERATION_KEYS } from '../../models/widgets.ts';
import { LIMITS } from '../../values/limits.ts';
import { UNDEFINED, type Lazy, type Value } from '../../values/value.ts';
import { SERVER_PAGE } from '../addresses/strings.ts';
import type { Address } from './address.ts';
import type { Sent } from './request.ts';

export interface Details {
  readonly query: readonly string[];
  readonly headers: readonly string[];
  readonly bodyShape?: Shape | undefined;
  readonly encoding?: Encoding | undefined;
  readonly replyShape?: Shape | undefined;
  /** For one of several operations on an address. */
  readonly operation?: string | undefined;
}

export const NO_DETAILS: Details = { query: [], headers: [] };

const MEDIA_TYPES: readonly (readonly [RegExp, Encoding])[] = [
  [/json/, 'json'],
  [/urlencoded/, 'form'],
  [/multipart/, 'multipart'],
];

export function isEmptyDetails({ query, headers, bodyShape }: Details): boolean {
  return !query.length && !headers.length && (bodyShape?.isEmpty ?? true);
}

function declaredEncoding(headers: Shape): Encoding | undefined {
  const [, type] = [...headers.fields].find(([name]) => name.toLowerCase() === 'content-type') ?? [];
  const [only, ...others] = type?.values ?? [];
  return others.length ? undefined : MEDIA_TYPES.find(([pattern]) => pattern.test(String(only)))?.[1];
}

/** Each part has a small budget of its own: a body that is hard to follow must not cost the path. */
export class DetailReader {
  /** What may hold more fields, and cannot be seen into. */
  readonly unseen: Value[] = [];
  /** What names the operation, where only a caller can tell. */
  readonly awaited: Value[] = [];
  private shared: { query: Shape; headers: Shape; body: Shape; given: Value } | undefined;

  constructor(
    private readonly ev: Evaluator,
    private readonly sent: Sent,
  ) {}

  /** `address` brings the query that is written in the URL. */
  at(address: Address): Details {
    const { ev, sent } = this;
    const shapeOf = (value: Lazy | undefined, deepest?: number, unseen = this.unseen): Shape =>
      ev.within(LIMITS.detailSteps, () => shapeOfValue(ev, value?.() ?? UNDEFINED, unseen, deepest));
    if (!this.shared) {
      const given = ev.within(LIMITS.detailSteps, () => sent.body?.() ?? UNDEFINED);
      this.shared = {
        given,
        body: shapeOf(() => given).add(sent.declared?.body),
        query: shapeOf(sent.query, 1),
        headers: shapeOf(sent.headers, 1, []),
      };
    }
    const { given, body, headers } = this.shared;
    const query = shapeOf(() => address.query, 1).add(this.shared.query);
    const own = encodingOf(given, undefined);
    const hasBody = !body.isEmpty || encodingOf(given, 'json') !== undefined;
    const encoding =
      sent.forcedEncoding ?? (own === 'text' ? undefined : own) ?? declaredEncoding(headers) ?? own ?? sent.encoding;
    const details = {
      query: [...query.fields.keys()],
      headers: [...headers.fields.keys()],
      replyShape: sent.declared?.reply,
      ...(hasBody && { bodyShape: body, encoding }),
    };
    if (body.fields.has('jsonrpc'))
      return { ...details, operation: this.nameIn(body, 'method', given), bodyShape: body.fields.get('params') };
    // A script that serves many actions, as opposed to a resource with a field of that name.
    const key = SERVER_PAGE.test(address.path)
      ? OPERATION_KEYS.find((name) => query.fields.has(name) || body.fields.has(name))
      : undefined;
    if (!key) return details;
    return {
      ...details,
      operation: query.fields.has(key)
        ? this.nameIn(query, key, sent.query?.() ?? UNDEFINED, address.query)
        : this.nameIn(body, key, given),
    };
  }

  private nameIn(shape: Shape, key: string, holder: Value, text: Value = UNDEFINED): string | undefined {
    const [name, ...others] = shape.fields.get(key)?.values ?? [];
    if (typeof name === 'string' && !others.length) return name;
    const inner = holder.kind === 'application' ? (holder.args.items[0]?.() ?? UNDEFINED) : holder;
    this.awaited.push(memberOf(this.ev, inner, key), text);
    return undefined;
  }
}
