import { useCallback, useMemo, type ReactNode } from 'react';
import { gatedIn, gatedMatches, type RoleEntry } from '../../model/gates.ts';
import { underHeadings, type TreeNode } from '../../model/tree.ts';
import { Label } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { useBench } from '../../workbench/bench.ts';
import { Count } from './cells.tsx';
import { PointView } from './point-view.tsx';
import { RoleMatrix } from './role-matrix.tsx';
import { SessionFigure } from './session-figure.tsx';

const gateColumn = (title: string, gate: 'routes' | 'calls' | 'controls'): Column<RoleEntry> => ({
  title,
  width: '80px',
  align: 'end',
  spare: 1,
  cell: ({ finding }) => <Count value={finding.gates[gate].length} />,
  sortBy: ({ finding }) => finding.gates[gate].length,
});

const COLUMNS: readonly Column<RoleEntry>[] = [
  { title: 'Name', width: 1, cell: (entry) => <Label entry={entry} />, sortBy: ({ label }) => label },
  gateColumn('Screens', 'routes'),
  gateColumn('Calls', 'calls'),
  gateColumn('Controls', 'controls'),
];

function byKind(entries: readonly RoleEntry[]): TreeNode<RoleEntry>[] {
  const isRole = ({ finding }: RoleEntry): boolean => finding.kind === 'role';
  const sorted = entries.toSorted((a, b) => Number(isRole(b)) - Number(isRole(a)));
  return underHeadings(sorted, (entry) => (isRole(entry) ? 'Roles' : 'Permissions'));
}

export function RolesView(): ReactNode {
  const { catalogue } = useBench();
  const gated = useMemo(() => gatedIn(catalogue), [catalogue]);
  const gatesMatch = useCallback(
    (role: RoleEntry, terms: readonly string[]) =>
      gated.some((one) => one.by.includes(role) && gatedMatches(one, terms)),
    [gated],
  );
  return (
    <PointView
      point="roles"
      columns={COLUMNS}
      arrange={byKind}
      alsoMatches={gatesMatch}
      figure={(roles) => (
        <>
          <SessionFigure />
          <RoleMatrix gated={gated} roles={roles} />
        </>
      )}
    />
  );
}
