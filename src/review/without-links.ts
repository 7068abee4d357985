import type { Access, Part, Spec } from '../engine/spec/types.ts';

/** Removes every link to the findings that are gone. */
export function withoutLinksTo(spec: Spec, gone: ReadonlySet<string>): Spec {
  if (gone.size === 0) return spec;
  const all = (ids: readonly string[]): string[] => ids.filter((id) => !gone.has(id));
  const one = (id: string | undefined): string | undefined => (id !== undefined && gone.has(id) ? undefined : id);
  const each = <Section extends { findings: object[] }>(
    section: Section,
    links: (finding: Section['findings'][number]) => Partial<Section['findings'][number]>,
  ): Section => ({ ...section, findings: section.findings.map((finding) => ({ ...finding, ...links(finding) })) });

  const lists = (access: Access | undefined): Access | undefined => access?.map(all).filter((ids) => ids.length > 0);
  const part = ({ access, field, does, children, ...rest }: Part): Part => ({
    ...rest,
    access: lists(access),
    field: field && { ...field, rules: field.rules && all(field.rules) },
    does: does && { ...does, calls: does.calls && all(does.calls) },
    children: children?.map(part),
  });
  const { purpose, routes, entities, states, validation, roles, calls, errors, constants } = spec.points;
  const shells = routes.shells?.map((shell) => ({
    ...shell,
    calls: all(shell.calls),
    contents: shell.contents.map(part),
  }));
  const stays = ({ call }: { call: string }): boolean => !gone.has(call);
  const session = roles.session && {
    ...roles.session,
    start: roles.session.start?.filter(stays),
    signIn: roles.session.signIn?.filter(stays),
    refresh: [roles.session.refresh ?? []].flat().find(stays),
    signOut: roles.session.signOut && { ...roles.session.signOut, call: one(roles.session.signOut.call) },
  };
  const points: Spec['points'] = {
    purpose,
    routes: each({ ...routes, shells }, ({ uses, access, contents, leadsTo }) => ({
      access: lists(access),
      contents: contents?.map(part),
      leadsTo: leadsTo && all(leadsTo),
      uses: uses && {
        calls: all(uses.calls),
        validation: all(uses.validation),
        roles: all(uses.roles),
        errors: all(uses.errors),
      },
    })),
    entities: each(entities, ({ relations }) => ({ relations: relations.filter(({ entity }) => !gone.has(entity)) })),
    states: each(states, ({ entity, transitions }) => ({
      entity: one(entity),
      transitions: transitions.map((transition) => ({ ...transition, call: one(transition.call) })),
    })),
    validation: each(validation, ({ entity }) => ({ entity: one(entity) })),
    roles: each({ ...roles, session }, ({ gates }) => ({
      gates: { ...gates, routes: all(gates.routes), calls: all(gates.calls) },
    })),
    calls: each(calls, (call) => ({
      entities: call.entities && all(call.entities),
      screens: call.screens && all(call.screens),
    })),
    errors: each(errors, (error) => ({ calls: error.calls && all(error.calls) })),
    constants: each(constants, (constant) => ({ calls: constant.calls && all(constant.calls) })),
  };
  return { ...spec, points };
}
