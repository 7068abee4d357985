import { allParts } from '../engine/spec/parts.ts';
import type { Finding, Gap, Point, Route, Spec } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';
import { withoutLinksTo } from '../review/without-links.ts';
import { linksIn } from './links.ts';
import { findScreen, shellsOf, usesOf } from './screens.ts';
import { SpecError } from './spec-error.ts';

export interface PartOptions {
  /** The points to keep. */
  readonly only?: readonly Point[];
  /** The path of the one screen to keep, with what it uses. */
  readonly screen?: string;
}

const SUGGESTIONS = 6;

export function noSuchScreen(spec: Spec, path: string): SpecError {
  const paths = spec.points.routes.findings.map((route) => route.path);
  if (paths.length === 0) return new SpecError(`There is no screen ${path}: the specification shows no routes.`);
  const words = path.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const near = paths.filter((known) => words.some((word) => known.toLowerCase().includes(word.slice(0, 5))));
  const examples = (near.length > 0 ? near : paths).slice(0, SUGGESTIONS).join(', ');
  return new SpecError(`There is no screen ${path}. Try ${examples}; --only routes lists them all.`);
}

export function pointsOf(spec: Spec, only?: readonly Point[]): Point[] {
  return POINTS.filter((point) => (spec.part?.points ?? POINTS).includes(point) && (only ?? POINTS).includes(point));
}

function findingsOfScreen(spec: Spec, route: Route): Set<Finding> {
  const names = spec.points.purpose.findings.filter(({ kind }) => kind === 'title' || kind === 'statement');
  const { named } = linksIn(spec);
  const parts = [route, ...shellsOf(spec, route)].flatMap(({ contents }) => allParts(contents));
  return new Set<Finding>([
    ...names,
    route,
    ...Object.values(usesOf(spec, route)).flat(),
    ...named(
      'calls',
      shellsOf(spec, route).flatMap(({ calls }) => calls),
    ),
    ...named(
      'calls',
      parts.flatMap(({ does }) => does?.calls ?? []),
    ),
    ...named(
      'validation',
      parts.flatMap(({ field }) => field?.rules ?? []),
    ),
    ...named(
      'roles',
      parts.flatMap(({ access = [] }) => access.flat()),
    ),
  ]);
}

/** Where a specification ties no gap to a screen, those in the files that hold its findings are the nearest to be had. */
function gapsNear(gaps: readonly Gap[], findings: Iterable<Finding>): Gap[] {
  const files = new Set([...findings].flatMap(({ evidence }) => evidence.map(({ file }) => file)));
  return gaps.filter(({ point, evidence }) => point === null || evidence.some(({ file }) => files.has(file)));
}

function gapsOfScreen(spec: Spec, gaps: readonly Gap[], route: Route, used: Set<Finding>): Gap[] {
  if (!spec.account) return gapsNear(gaps, used);
  return gaps.filter(({ id = '', point }) => point === null || route.gaps?.includes(id));
}

/** What a point holds beside its findings, as far as it bears on one screen. */
function besideScreen(spec: Spec, point: Point, route: Route, used: Set<Finding>): object {
  if (point === 'routes') return { shells: route.shells && shellsOf(spec, route) };
  const signsIn = spec.points.roles.session?.signIn?.some(({ call }) => [...used].some(({ id }) => id === call));
  return point === 'roles' && !signsIn ? { session: undefined } : {};
}

/** A smaller specification, itself valid. Throws a `SpecError` if there is no such screen. */
export function selectPart(spec: Spec, { only, screen }: PartOptions): Spec {
  if (only === undefined && screen === undefined) return spec;
  const route = screen === undefined ? undefined : findScreen(spec, screen);
  if (screen !== undefined && !route) throw noSuchScreen(spec, screen);
  const used = route && findingsOfScreen(spec, route);
  const kept = pointsOf(spec, only);

  const gone = new Set<string>();
  const sections = POINTS.map((point) => {
    const section = spec.points[point];
    const wanted = kept.includes(point);
    const findings = section.findings.filter((finding) => {
      const keep = wanted && (used?.has(finding) ?? true);
      if (!keep) gone.add(finding.id);
      return keep;
    });
    if (!wanted) return [point, { findings, notShown: 'Left out of this part.' }];
    const emptied = findings.length === 0 && section.findings.length > 0;
    return [
      point,
      {
        ...section,
        ...(used && besideScreen(spec, point, route, used)),
        findings,
        ...(emptied && { notShown: 'None is linked to this screen.' }),
      },
    ];
  });
  const gaps = spec.gaps.filter(({ point }) => point === null || kept.includes(point));
  return withoutLinksTo(
    {
      ...spec,
      points: Object.fromEntries(sections) as Spec['points'],
      gaps: used ? gapsOfScreen(spec, gaps, route, used) : gaps,
      part: { points: kept, screen: route?.path ?? spec.part?.screen },
    },
    gone,
  );
}
