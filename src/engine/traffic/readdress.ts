// Changes the paths of calls, and with them their ids and every link to them.
import { isRecord } from '../input/json.ts';
import { MASK } from '../input/mask.ts';
import { groupBy } from '../spec/grouping.ts';
import { callId, compareText } from '../spec/ids.ts';
import type { Call, Spec } from '../spec/types.ts';
import { parameterAfter } from './guess-path.ts';

function relinked(value: unknown, ids: ReadonlyMap<string, string>): unknown {
  if (typeof value === 'string') return ids.get(value) ?? value;
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, held]) => [key, relinked(held, ids)]));
  if (!Array.isArray(value)) return value;
  const items = value.map((item) => relinked(item, ids));
  return value.some((item) => ids.has(item)) ? [...new Set(items)] : items;
}

/** Calls that turn out to have one address are one call. */
function joined(same: readonly Call[]): Call {
  const first = same.find(({ certainty }) => certainty === 'observed') ?? same[0]!;
  const evidence = [first, ...same.filter((call) => call !== first)].flatMap((call) => call.evidence);
  const screens = [...new Set(same.flatMap((call) => call.screens ?? []))].sort(compareText);
  return { ...first, evidence, ...(screens.length > 0 && { screens }) };
}

/** `paths` holds the new path of each call that has one, by its id. */
export function withPaths(spec: Spec, paths: ReadonlyMap<string, string>): Spec {
  if (paths.size === 0) return spec;
  const ids = new Map<string, string>();
  const moved = spec.points.calls.findings.map((call): Call => {
    const path = paths.get(call.id);
    if (path === undefined) return call;
    const id = callId({ ...call, path });
    ids.set(call.id, id);
    return { ...call, id, path, parameters: [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name) };
  });
  const findings = [...groupBy(moved, ({ id }) => id).values()].map(joined).sort((a, b) => compareText(a.id, b.id));
  return relinked({ ...spec, points: { ...spec.points, calls: { ...spec.points.calls, findings } } }, ids) as Spec;
}

/** A value that a server wrote into an address is a parameter: `/users/••••/prefs` is `/users/{userId}/prefs`. */
export function withMaskedAsParameters(spec: Spec): Spec {
  const masked = spec.points.calls.findings.filter(({ path }) => path?.includes(MASK));
  const patternOf = (path: string): string => {
    const names: string[] = [];
    const segments = path.split('/').map((segment, at, all) =>
      segment.replace(/•+/g, () => {
        const name = parameterAfter(all[at - 1] ?? '');
        names.push(path.includes(`{${name}}`) || names.includes(name) ? `${name}${names.length + 2}` : name);
        return `{${names.at(-1)}}`;
      }),
    );
    return segments.join('/');
  };
  return withPaths(spec, new Map(masked.map(({ id, path }) => [id, patternOf(path ?? '')])));
}
