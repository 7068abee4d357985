import type { Finding, FindingOf, Point, Route, Shell, Spec } from '../engine/spec/types.ts';
import { linksIn } from './links.ts';
import { pathShape } from './paths.ts';

export type ScreenUses = { readonly [P in Exclude<Point, 'purpose' | 'routes'>]: FindingOf<P>[] };

const idsOf = (findings: readonly Finding[]): string[] => findings.map(({ id }) => id);

/** All that a screen uses: what it links to itself, and what its calls and forms lead to. */
export function usesOf(spec: Spec, route: Route): ScreenUses {
  const { named, touching } = linksIn(spec);
  const { uses } = route;
  const calls = touching('calls', [route.id, ...(uses?.calls ?? [])]);
  const callIds = idsOf(calls);
  const validation = named('validation', uses?.validation);
  const entities = named('entities', [
    ...calls.flatMap((call) => call.entities ?? []),
    ...validation.map((rule) => rule.entity),
  ]);
  return {
    calls,
    validation,
    entities,
    states: touching('states', [...idsOf(entities), ...callIds]),
    roles: touching('roles', [route.id, ...(uses?.roles ?? []), ...callIds]),
    errors: touching('errors', [...(uses?.errors ?? []), ...callIds]),
    constants: touching('constants', callIds),
  };
}

export function shellsOf({ points }: Spec, route: Route): Shell[] {
  return (route.shells ?? []).flatMap((id) => points.routes.shells?.find((shell) => shell.id === id) ?? []);
}

function fits(pattern: string, address: string): boolean {
  const wanted = pathShape(pattern).split('/');
  const given = address.split('/');
  return (
    given.length <= wanted.length &&
    wanted.every((part, index) => part === given[index] || part === '{}?' || (part === '{}' && Boolean(given[index])))
  );
}

/** The screen with this path, whatever its parameters are called, or the one that serves an address like `/orders/7`. */
export function findScreen(spec: Spec, path: string): Route | undefined {
  const routes = spec.points.routes.findings;
  const shape = pathShape(path.startsWith('/') ? path : `/${path}`);
  return (
    routes.find((route) => route.path === path) ??
    routes.find((route) => pathShape(route.path) === shape) ??
    routes.filter((route) => fits(route.path, shape)).toSorted((a, b) => a.parameters.length - b.parameters.length)[0]
  );
}
