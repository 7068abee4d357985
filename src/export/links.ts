// A specification's findings by id, and by what they link to.
import { addTo } from '../engine/spec/grouping.ts';
import type { Finding, FindingOf, Point, Spec } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';

type Ids = readonly (string | undefined)[];

/** Both answer in the specification's own order. */
export interface Links {
  /** The findings of a point that have these ids. */
  named: <P extends Point>(point: P, ids: Ids | undefined) => FindingOf<P>[];
  /** The findings of a point that link to one of these ids, or that have one. */
  touching: <P extends Point>(point: P, ids: Ids) => FindingOf<P>[];
}

const TARGETS: { [P in Point]: (finding: FindingOf<P>) => Ids } = {
  purpose: () => [],
  routes: ({ uses }) => Object.values(uses ?? {}).flat(),
  entities: ({ relations }) => relations.map(({ entity }) => entity),
  states: ({ entity, transitions }) => [entity, ...transitions.map(({ call }) => call)],
  validation: ({ entity }) => [entity],
  roles: ({ gates }) => [...gates.routes, ...gates.calls],
  calls: ({ entities = [], screens = [] }) => [...entities, ...screens],
  errors: ({ calls = [] }) => calls,
  constants: ({ calls = [] }) => calls,
};

export function targetsOf<P extends Point>(point: P, finding: FindingOf<P>): string[] {
  return TARGETS[point](finding).filter((id) => id !== undefined);
}

function indexed({ points }: Spec): Links {
  const own = new Map<string, number[]>();
  const linking = new Map<string, number[]>();
  for (const point of POINTS) {
    const findings: readonly Finding[] = points[point].findings;
    for (const [at, finding] of findings.entries()) {
      addTo(own, `${point} ${finding.id}`, at);
      for (const id of [finding.id, ...targetsOf(point, finding)]) addTo(linking, `${point} ${id}`, at);
    }
  }
  const lookUp =
    (index: Map<string, number[]>) =>
    <P extends Point>(point: P, ids: Ids = []): FindingOf<P>[] =>
      [...new Set(ids.flatMap((id) => index.get(`${point} ${id}`) ?? []))]
        .sort((a, b) => a - b)
        .map((at) => points[point].findings[at]!);
  return { named: lookUp(own), touching: lookUp(linking) };
}

const known = new WeakMap<Spec['points'], Links>();

export function linksIn(spec: Spec): Links {
  if (!known.has(spec.points)) known.set(spec.points, indexed(spec));
  return known.get(spec.points)!;
}
