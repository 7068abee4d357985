import { groupBy } from '../engine/spec/grouping.ts';
import type { Call } from '../engine/spec/types.ts';

/** A route's or a call's path with its parameter names taken out: `/orders/:id/` and `/orders/{n}` give `/orders/{}`. */
export function pathShape(path: string): string {
  return path.replace(/\{[^}]*\}|(?<=^|[/.-]):\w+/g, '{}').replace(/(?<=.)\/$/, '');
}

const isPrefix = (segment: string): boolean => /^(api|apis|rest|v\d+(\.\d+)*)$/i.test(segment);
const namedSegments = (path: string): string[] => path.split('/').filter((part) => part && !part.includes('{'));

/** One resource with more calls than this is split by its next segment. */
const LARGEST_GROUP = 40;

function resourceOf(call: Call, depth: number): string {
  if (call.operation) return call.protocol;
  const segments = namedSegments(call.path ?? '');
  const start = segments.findIndex((segment) => !isPrefix(segment));
  if (start < 0) return call.protocol === 'http' ? 'root' : call.protocol;
  return segments
    .slice(start)
    .filter((segment) => !isPrefix(segment))
    .slice(0, depth)
    .join('/');
}

/** Calls under the first noun of their path, such as `orders` for `/api/v2/orders/{id}/refund`. */
export function callsByResource(calls: readonly Call[]): Map<string, Call[]> {
  const broad = groupBy(calls, (call) => resourceOf(call, 1));
  return groupBy(calls, (call) => {
    const crowded = (broad.get(resourceOf(call, 1))?.length ?? 0) > LARGEST_GROUP;
    return resourceOf(call, crowded ? 2 : 1);
  });
}
