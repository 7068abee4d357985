import type { Spec } from '../engine/spec/types.ts';

/** Removes every link to the findings that are gone. */
export function withoutLinksTo(spec: Spec, gone: ReadonlySet<string>): Spec {
  if (gone.size === 0) return spec;
  const all = (ids: readonly string[]): string[] => ids.filter((id) => !gone.has(id));
  const one = (id: string | undefined): string | undefined => (id !== undefined && gone.has(id) ? undefined : id);
  const each = <Section extends { findings: object[] }>(
    section: Section,
    links: (finding: Section['findings'][number]) => Partial<Section['findings'][number]>,
  ): Section => ({ ...section, findings: section.findings.map((finding) => ({ ...finding, ...links(finding) })) });

  const { purpose, routes, entities, states, validation, roles, calls, errors, constants } = spec.points;
  const points: Spec['points'] = {
    purpose,
    routes: each(routes, ({ uses }) => ({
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
    roles: each(roles, ({ gates }) => ({ gates: { ...gates, routes: all(gates.routes), calls: all(gates.calls) } })),
    calls: each(calls, (call) => ({
      entities: call.entities && all(call.entities),
      screens: call.screens && all(call.screens),
    })),
    errors: each(errors, (error) => ({ calls: error.calls && all(error.calls) })),
    constants: each(constants, (constant) => ({ calls: constant.calls && all(constant.calls) })),
  };
  return { ...spec, points };
}
