import type { Finding, FindingOf, Point, Route, Spec } from '../engine/spec/types.ts';
import { pathShape } from './paths.ts';

export type ScreenUses = { readonly [P in Exclude<Point, 'purpose' | 'routes'>]: FindingOf<P>[] };

const idsOf = (findings: readonly Finding[]): Set<string | undefined> => new Set(findings.map(({ id }) => id));

/** All that a screen uses: what it links to itself, and what its calls and forms lead to. */
export function usesOf({ points }: Spec, route: Route): ScreenUses {
  const direct = new Set(Object.values(route.uses ?? {}).flat());
  const calls = points.calls.findings.filter(({ id, screens }) => direct.has(id) || screens?.includes(route.id));
  const callIds = idsOf(calls);
  const touchesCall = (ids: readonly (string | undefined)[] = []): boolean => ids.some((id) => callIds.has(id));

  const validation = points.validation.findings.filter(({ id }) => direct.has(id));
  const named = new Set([...calls.flatMap((call) => call.entities ?? []), ...validation.map((rule) => rule.entity)]);
  const entities = points.entities.findings.filter(({ id }) => named.has(id));
  const entityIds = idsOf(entities);
  return {
    calls,
    validation,
    entities,
    states: points.states.findings.filter(
      ({ entity, transitions }) => entityIds.has(entity) || touchesCall(transitions.map(({ call }) => call)),
    ),
    roles: points.roles.findings.filter(
      ({ id, gates }) => direct.has(id) || gates.routes.includes(route.id) || touchesCall(gates.calls),
    ),
    errors: points.errors.findings.filter((error) => direct.has(error.id) || touchesCall(error.calls)),
    constants: points.constants.findings.filter((constant) => touchesCall(constant.calls)),
  };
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
