import { compareText } from '../../engine/spec/ids.ts';
import type { Catalogue, Entry } from '../../catalogue/catalogue.ts';
import { hasTerms, matches } from '../../catalogue/search.ts';

export type RoleEntry = Entry<'roles'>;

const KINDS = [
  { gate: 'routes', name: 'screen' },
  { gate: 'calls', name: 'call' },
  { gate: 'controls', name: 'control' },
] as const;

/** A screen, call or control, with every role and permission that gates it. */
export interface Gated {
  readonly kind: (typeof KINDS)[number]['name'];
  /** A finding's id, or a control's label. */
  readonly target: string;
  readonly entry: Entry | undefined;
  readonly by: readonly RoleEntry[];
}

export function gatedIn(catalogue: Catalogue): Gated[] {
  const roles = catalogue.of('roles');
  return KINDS.flatMap(({ gate, name }) =>
    [...new Set(roles.flatMap(({ finding }) => finding.gates[gate]))]
      .sort(compareText)
      .map((target) => ({
        kind: name,
        target,
        entry: gate === 'controls' ? undefined : catalogue.get(target),
        by: roles.filter(({ finding }) => finding.gates[gate].includes(target)),
      }))
      .filter(({ entry }) => gate === 'controls' || entry),
  );
}

export function gatedMatches({ entry, target }: Gated, terms: readonly string[]): boolean {
  return entry ? matches(entry, undefined, terms) : hasTerms(target.toLowerCase(), terms);
}
