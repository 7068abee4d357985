import { httpOrigin, isEmbeddedService, isSameSite } from '../input/hosts.ts';
import type { Exchange, Traffic } from '../input/types.ts';
import { fitsPieces } from '../spec/fits-pieces.ts';
import type { Call } from '../spec/types.ts';

/** What a base that the code takes from its settings usually looks like. */
const BASE_SEGMENT = /^(api|rest|backend|server|app|v\d+(\.\d+)?)$/i;
const HOLE = /\{[^}]*\}/;

export function segmentsOf(path: string): string[] {
  return path.split('/').filter((segment) => segment !== '' && segment !== '.');
}

export function isHole(segment: string): boolean {
  return HOLE.test(segment);
}

export function segmentFits(pattern: string, sent: string): boolean {
  return pattern.includes('{') ? fitsPieces(sent, pattern.split(HOLE)) : pattern === sent;
}

interface Pattern {
  readonly call: Call;
  readonly segments: readonly string[];
  /** The code does not show what comes first: `{base}/orders`, or the relative `api/orders`. */
  readonly isOpen: boolean;
  readonly literals: number;
}

function patternOf(call: Call): Pattern {
  const path = call.path ?? '';
  const all = segmentsOf(path);
  const segments = /^\{[^}]*\}\//.test(path) ? all.slice(1) : all;
  const literals = segments.filter((segment) => segment.split(HOLE).join('') !== '').length;
  return { call, segments, isOpen: !path.startsWith('/'), literals };
}

function hostFits({ call, literals }: Pattern, exchange: Exchange, traffic: Traffic): boolean {
  if (call.origin) return httpOrigin(call.origin).endsWith(httpOrigin(exchange.origin).replace(/^https?:/, ''));
  if (traffic.origins.some((origin) => isSameSite(origin, exchange.origin))) return true;
  // The app's server can be anywhere when its address is a setting, but one word in common is chance.
  return literals > 1 && !isEmbeddedService(exchange.origin);
}

function kindFits(call: Call, exchange: Exchange): boolean {
  if ((call.protocol === 'websocket') !== (exchange.protocol === 'websocket')) return false;
  return call.method === null || exchange.method === null || call.method === exchange.method;
}

/** Higher for a closer fit; zero for none. */
function fitOf(pattern: Pattern, sent: readonly string[]): number {
  const { call, segments, isOpen, literals } = pattern;
  const skipped = sent.length - segments.length;
  if (skipped < 0 || call.path === null || (literals === 0 && (segments.length > 0 || skipped > 0))) return 0;
  if (!segments.every((segment, index) => segmentFits(segment, sent[skipped + index] ?? ''))) return 0;
  if (!isOpen && !sent.slice(0, skipped).every((segment) => BASE_SEGMENT.test(segment))) return 0;
  const exactness = segments.filter((segment) => !isHole(segment)).length + literals;
  return (skipped === 0 ? 1000 : 1) + exactness * 2 + (call.method === null ? 0 : 1);
}

/** Returns a function that finds the call in the code that made a recorded request. */
export function createMatcher(calls: readonly Call[], traffic: Traffic): (exchange: Exchange) => Call | undefined {
  const patterns = calls.filter((call) => !call.operation).map(patternOf);
  return (exchange) => {
    const { operation, protocol } = exchange;
    if (operation) {
      return calls.find(
        (call) =>
          call.protocol === protocol &&
          call.operation?.name === operation.name &&
          (protocol === 'graphql' || call.operation.type === operation.type),
      );
    }
    const sent = segmentsOf(exchange.path);
    let best: Call | undefined;
    let bestFit = 0;
    for (const pattern of patterns) {
      const fit = kindFits(pattern.call, exchange) ? fitOf(pattern, sent) : 0;
      if (fit > bestFit && hostFits(pattern, exchange, traffic)) [best, bestFit] = [pattern.call, fit];
    }
    return best;
  };
}
