import { isEmbeddedService, isSameSite } from '../input/hosts.ts';
import type { Exchange, Traffic } from '../input/types.ts';
import { groupBy } from '../spec/grouping.ts';
import type { Call } from '../spec/types.ts';
import { HOLE, isHole, PathTree, segmentFits, segmentsOf } from './path-tree.ts';

/** What a base that the code takes from its settings usually looks like. */
const BASE_SEGMENT = /^(api|rest|backend|server|app|v\d+(\.\d+)?)$/i;

interface Pattern {
  readonly call: Call;
  /** Of two that fit equally well, the earlier wins. */
  readonly order: number;
  readonly segments: readonly string[];
  /** The code does not show what comes first: `{base}/orders`, or the relative `api/orders`. */
  readonly isOpen: boolean;
  readonly literals: number;
}

function patternOf(call: Call, order: number): Pattern {
  const path = call.path ?? '';
  const all = segmentsOf(path);
  const segments = /^\{[^}]*\}\//.test(path) ? all.slice(1) : all;
  const literals = segments.filter((segment) => segment.split(HOLE).join('') !== '').length;
  return { call, order, segments, isOpen: !path.startsWith('/'), literals };
}

function hostFits({ call, literals }: Pattern, exchange: Exchange, traffic: Traffic): boolean {
  const authority = (origin: string): string => origin.replace(/^\w*:?\/\//, '');
  if (call.origin) return segmentFits(authority(call.origin), authority(exchange.origin));
  if (traffic.origins.some((origin) => isSameSite(origin, exchange.origin))) return true;
  // The app's server can be anywhere when its address is a setting, but one word in common is chance.
  return literals > 1 && !isEmbeddedService(exchange.origin);
}

function kindFits(call: Call, exchange: Exchange): boolean {
  if ((call.protocol === 'websocket') !== (exchange.protocol === 'websocket')) return false;
  return call.method === null || exchange.method === null || call.method === exchange.method;
}

/** Higher for a closer fit; zero for none. The pattern is known to fit the end of the path, after `before`. */
function fitOf({ call, segments, isOpen, literals }: Pattern, before: readonly string[], isUnderBase: boolean): number {
  if (literals === 0 && (segments.length > 0 || before.length > 0)) return 0;
  if (!isOpen && !isUnderBase && !before.every((segment) => BASE_SEGMENT.test(segment))) return 0;
  const exactness = segments.filter((segment) => !isHole(segment)).length + literals;
  return (before.length === 0 ? 1000 : 1) + exactness * 2 + (call.method === null ? 0 : 1);
}

export interface Match {
  readonly call: Call;
  /** The page's `<base href>`, where the request shows that the call's path is relative to it. */
  readonly under?: string;
}

function operationKey({ protocol, operation }: Call | Exchange): string {
  return [protocol, protocol === 'graphql' ? '' : operation?.type, operation?.name].join(' ');
}

/** Returns a function that finds the call in the code that made a recorded request. `bases` are paths such as `/yard`. */
export function createMatcher(
  calls: readonly Call[],
  traffic: Traffic,
  bases: ReadonlySet<string>,
): (exchange: Exchange) => Match | undefined {
  const operations = groupBy(calls, operationKey);
  // Paths are matched from their end, since the code may not show how they begin.
  const byEnd = new PathTree<Pattern>();
  for (const pattern of calls.filter((call) => !call.operation && call.path !== null).map(patternOf))
    byEnd.add(pattern.segments.toReversed(), pattern);
  return (exchange) => {
    if (exchange.operation) {
      const call = operations.get(operationKey(exchange))?.[0];
      return call && { call };
    }
    const sent = segmentsOf(exchange.path);
    let best: { pattern: Pattern; fit: number; under?: string } | undefined;
    for (const [length, nodes] of byEnd.along(sent.toReversed()).entries()) {
      const before = sent.slice(0, sent.length - length);
      const prefix = `/${before.join('/')}`;
      for (const pattern of nodes.flatMap(({ items }) => items)) {
        const isUnderBase = bases.has(prefix) && !pattern.isOpen && !pattern.call.base && !pattern.call.origin;
        const fit = kindFits(pattern.call, exchange) ? fitOf(pattern, before, bases.has(prefix)) : 0;
        const isBetter = best ? fit > best.fit || (fit === best.fit && pattern.order < best.pattern.order) : fit > 0;
        if (isBetter && hostFits(pattern, exchange, traffic))
          best = { pattern, fit, ...(isUnderBase && { under: prefix }) };
      }
    }
    return best && { call: best.pattern.call, under: best.under };
  };
}
