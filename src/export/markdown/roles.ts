import type { Role } from '../../engine/spec/types.ts';
import { sessionSteps } from '../session-steps.ts';
import { inBrief } from './brevity.ts';
import type { Context } from './context.ts';
import { code, heading, list, quoted, table, text } from './syntax.ts';

export function rolesSection({ spec, room, mention, cite }: Context): string[] {
  const tableOf = (title: string, kind: Role['kind']): string =>
    table(
      [title, 'Screens', 'Calls', 'Controls', 'Evidence'],
      spec.points.roles.findings
        .filter((role) => role.kind === kind)
        .map((role) => [
          code(role.name),
          mention(role.gates.routes, room.inLine),
          mention(role.gates.calls, room.inLine),
          inBrief(role.gates.controls.map(quoted), room.inLine),
          cite(role),
        ]),
    );
  const caveat = "These are the client's checks. They prove nothing about what the server enforces.";
  return [spec.points.roles.note ? '' : caveat, tableOf('Role', 'role'), tableOf('Permission', 'permission')];
}

export function sessionSection({ spec, mention, place }: Context): string[] {
  const { session } = spec.points.roles;
  if (!session) return [];
  const rows = sessionSteps(session).map((step) => [
    step.title,
    mention([step.call]),
    text(step.text),
    place(step.evidence),
  ]);
  return [
    heading(3, 'Sign-in and session'),
    table(['Step', 'Call', 'What happens', 'Evidence'], rows),
    list(session.notShown.map((fact) => `Not shown: ${text(fact)}`)),
  ];
}
