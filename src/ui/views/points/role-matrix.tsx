import { useMemo, type ReactNode } from 'react';
import { compareText } from '../../../engine/spec/ids.ts';
import { formatAddress } from '../../address.ts';
import type { Catalogue, Entry } from '../../model/catalogue.ts';
import { useNavigation } from '../../navigation.tsx';
import { Figure } from '../../widgets/figure.tsx';
import { FindingLink } from '../../widgets/finding-label.tsx';
import { useBench } from '../../workbench/bench.ts';

type RoleEntry = Entry<'roles'>;

const KINDS = [
  { gate: 'routes', name: 'screen' },
  { gate: 'calls', name: 'call' },
  { gate: 'controls', name: 'control' },
] as const;

/** A larger matrix is mostly empty space. The filter chooses which roles it shows. */
const MOST_ROLES = 24;
const MOST_ROWS = 80;
const MOST_LEVEL_HEADINGS = 7;

interface Gated {
  readonly kind: (typeof KINDS)[number];
  readonly target: string;
  readonly columns: readonly number[];
}

const reachOf = ({ finding: { gates } }: RoleEntry): number =>
  gates.routes.length + gates.calls.length + gates.controls.length;

function rowsOf(roles: readonly RoleEntry[], catalogue: Catalogue): Gated[] {
  return KINDS.flatMap((kind) => {
    const gated = roles.map(({ finding }) => new Set(finding.gates[kind.gate]));
    return [...new Set(gated.flatMap((targets) => [...targets]))]
      .filter((target) => kind.gate === 'controls' || catalogue.get(target))
      .sort(compareText)
      .map((target) => ({
        kind,
        target,
        columns: gated.flatMap((targets, column) => (targets.has(target) ? [column] : [])),
      }));
  });
}

export function RoleMatrix({ roles }: { roles: readonly RoleEntry[] }): ReactNode {
  const { catalogue, remarks } = useBench();
  const { address } = useNavigation();
  const { gating, shown, rows } = useMemo(() => {
    const all = roles.filter((role) => reachOf(role) > 0);
    const widest = new Set(all.toSorted((a, b) => reachOf(b) - reachOf(a)).slice(0, MOST_ROLES));
    const kept = all.filter((role) => widest.has(role) || role.id === address.finding);
    kept.sort((a, b) => compareText(b.finding.kind, a.finding.kind));
    return { gating: all.length, shown: kept, rows: rowsOf(kept, catalogue) };
  }, [roles, catalogue, address.finding]);
  if (rows.length === 0) return null;

  const cut = [
    gating > shown.length && `the ${shown.length} of ${gating} that gate most`,
    rows.length > MOST_ROWS && `${MOST_ROWS} of ${rows.length} rows`,
  ].filter(Boolean);
  const level = shown.length <= MOST_LEVEL_HEADINGS;
  const style = {
    gridTemplateColumns: `var(--gated-width) repeat(${shown.length}, ${level ? 'minmax(72px, 124px)' : '32px'})`,
  };
  return (
    <Figure
      title="What each one gates"
      caption={
        cut.length > 0 ? `Showing ${cut.join(', and ')}. Filter to see others.` : 'A dot is a check in the client.'
      }
    >
      <div
        role="table"
        aria-label="Roles against what they gate"
        aria-colcount={shown.length + 1}
        className={level ? 'matrix level' : 'matrix upright'}
      >
        <div role="row" style={style}>
          <div role="columnheader" className="quiet">
            Gated
          </div>
          {shown.map(({ id, label }) => (
            <div role="columnheader" key={id} className={id === address.finding ? 'selected' : undefined}>
              <a href={formatAddress({ ...address, finding: id })} title={label}>
                {/* Zero-width spaces let a long name break between its words. */}
                {(remarks.get(id)?.name ?? label).replace(/[_:.]/g, '$&\u200b')}
              </a>
            </div>
          ))}
        </div>
        {rows.slice(0, MOST_ROWS).map(({ kind, target, columns }) => (
          <div role="row" key={`${kind.gate} ${target}`} style={style}>
            <div role="rowheader">
              <span className="kind">{kind.name}</span>
              {kind.gate === 'controls' ? <span>{target}</span> : <FindingLink id={target} />}
            </div>
            {columns.map((column) => (
              <div
                role="cell"
                key={column}
                aria-colindex={column + 2}
                style={{ gridColumn: column + 2 }}
                title={`Gated by ${shown[column]?.label}`}
              />
            ))}
          </div>
        ))}
      </div>
    </Figure>
  );
}
