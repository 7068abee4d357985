import type { Route } from '../../engine/spec/types.ts';
import { inBrief, repeated } from './brevity.ts';
import type { Context } from './context.ts';
import { code, list, table, text } from './syntax.ts';

const SHORT_GUARD = 30;

/** A parent's guard is inherited by every child. A long one is written once, and the rows call it G1. */
function sharedGuards(routes: readonly Route[]): string[] {
  const guards = routes.flatMap((route) => route.guards ?? []);
  return repeated(guards, 2).filter((guard) => guard.length > SHORT_GUARD);
}

export function routesSection({ spec, room, mention, cite }: Context): string[] {
  const shared = sharedGuards(spec.points.routes.findings);
  const guardName = (guard: string): string => (shared.includes(guard) ? `G${shared.indexOf(guard) + 1}` : text(guard));
  const rows = spec.points.routes.findings.map((route) => {
    const roles = spec.points.roles.findings.filter(({ gates }) => gates.routes.includes(route.id));
    return [
      mention([route.id]),
      text(route.title ?? ''),
      code(route.name ?? ''),
      code(route.redirect ?? ''),
      route.guards?.map(guardName).join('; ') ?? '',
      inBrief(
        roles.map(({ name }) => code(name)),
        room.inLine,
      ),
      cite(route),
    ];
  });
  return [
    table(['Path', 'Title', 'Name', 'Redirects to', 'Guards', 'Roles', 'Evidence'], rows),
    list(shared.map((guard) => `${guardName(guard)}: ${text(guard)}`)),
  ];
}
