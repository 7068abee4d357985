import { compareText } from '../../engine/spec/ids.ts';
import type { Call } from '../../engine/spec/types.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { underHeadings, type TreeNode } from './tree.ts';

type CallEntry = Entry<'calls'>;

const PROTOCOL_HEADINGS = {
  graphql: 'GraphQL',
  sse: 'Server-sent events',
  websocket: 'WebSocket',
  'socket.io': 'Socket.IO',
} as const;
const METHOD_ORDER = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const BASE_SEGMENT = /^(api|rest|v\d+(\.\d+)?|\{.*\})$/i;

/** A start that holds more calls than this is too coarse to be one resource. */
const LARGEST_RESOURCE = 40;

const segmentsOf = (call: Call): string[] => call.path?.split('/').filter(Boolean) ?? [];
const isOwnHttp = (call: Call): boolean => call.protocol === 'http' && !call.origin;

/** Returns what names a call's resource: the shortest start of its path that is more than a base and not too coarse. */
export function resourceNamer(calls: readonly Call[]): (call: Call) => string {
  const startOf = (segments: readonly string[], length: number): string =>
    `/${segments.slice(0, length).join('/')}`.replace(/\{[^}]*\}/g, '{…}');
  const sizes = new Map<string, number>();
  for (const segments of calls.filter(isOwnHttp).map(segmentsOf)) {
    for (let length = 1; length <= segments.length; length++) {
      sizes.set(startOf(segments, length), (sizes.get(startOf(segments, length)) ?? 0) + 1);
    }
  }
  return (call) => {
    if (call.protocol !== 'http') return PROTOCOL_HEADINGS[call.protocol];
    if (call.origin) return `Other host: ${call.origin}`;
    const segments = segmentsOf(call);
    let resource = segments.length > 0 ? startOf(segments, 1) : '/';
    for (const [index, segment] of segments.entries()) {
      if (BASE_SEGMENT.test(segment)) continue;
      const start = startOf(segments, index + 1);
      // Below a coarse resource, a lone call stays with it and does not get a heading of its own.
      if (sizes.get(start) === 1 && start.includes('{') && index > 1 && resource !== startOf(segments, 1)) break;
      resource = start;
      if ((sizes.get(start) ?? 0) <= LARGEST_RESOURCE) break;
    }
    return resource;
  };
}

export function callGroups(calls: readonly CallEntry[], resourceOf: (call: Call) => string): TreeNode<CallEntry>[] {
  const sorted = calls
    .map((entry) => ({ entry, resource: resourceOf(entry.finding), path: entry.finding.path ?? '' }))
    .sort(
      (a, b) =>
        compareText(a.resource, b.resource) ||
        compareText(a.path, b.path) ||
        METHOD_ORDER.indexOf(a.entry.finding.method ?? '') - METHOD_ORDER.indexOf(b.entry.finding.method ?? ''),
    );
  const resources = new Map(sorted.map(({ entry, resource }) => [entry, resource]));
  return underHeadings([...resources.keys()], (entry) => resources.get(entry) ?? '');
}
