import type { Route } from '../../engine/spec/types.ts';
import { linksIn } from '../links.ts';
import { inBrief, repeated } from './brevity.ts';
import type { Context } from './context.ts';
import { code, list, table, text } from './syntax.ts';
import { accessText } from './ticket.ts';

const SHORT_GUARD = 30;

/** A parent's guard is inherited by every child. A long one is written once, and the rows call it G1. */
function sharedGuards(routes: readonly Route[]): string[] {
  const guards = routes.flatMap((route) => route.guards ?? []);
  return repeated(guards, 2).filter((guard) => guard.length > SHORT_GUARD);
}

function routingText({ spec, place }: Context): string {
  const { mode, base, evidence } = spec.points.routes.routing ?? {};
  const facts = [mode && `The router is in ${mode} mode.`, base && `Every path follows ${code(base)}.`].filter(Boolean);
  return facts.length > 0 ? [...facts, place(evidence)].join(' ') : '';
}

export function routesSection(context: Context): string[] {
  const { spec, room, mention, cite } = context;
  const shared = sharedGuards(spec.points.routes.findings);
  const guardName = (guard: string): string => (shared.includes(guard) ? `G${shared.indexOf(guard) + 1}` : text(guard));
  const rows = spec.points.routes.findings.map((route) => {
    const roles = linksIn(spec).touching('roles', [route.id]);
    return [
      mention([route.id]),
      text(route.title ?? ''),
      code(route.name ?? ''),
      code(route.redirect ?? ''),
      route.guards?.map(guardName).join('; ') ?? '',
      accessText(context, route.access) ||
        inBrief(
          roles.map(({ name }) => code(name)),
          room.inLine,
        ),
      cite(route),
    ];
  });
  return [
    routingText(context),
    table(['Path', 'Title', 'Name', 'Redirects to', 'Guards', 'Roles', 'Evidence'], rows),
    list(shared.map((guard) => `${guardName(guard)}: ${text(guard)}`)),
  ];
}
