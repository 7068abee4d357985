import type { ReactNode } from 'react';
import { StateDiagram } from '../../diagram/state-diagram.tsx';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { underHeadings, type TreeNode } from '../../model/tree.ts';
import { Chips } from '../../widgets/chips.tsx';
import { FindingLink } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { NameCell } from './cells.tsx';
import { PointView } from './point-view.tsx';

type StateEntry = Entry<'states'>;

const HEADINGS = ['Lifecycles', 'Lifecycles whose transitions are not shown', 'Plain enumerations'];

const rankOf = ({ finding }: StateEntry): number =>
  finding.transitions.length > 0 ? 0 : finding.kind === 'lifecycle' ? 1 : 2;

const COLUMNS: readonly Column<StateEntry>[] = [
  {
    title: 'Name',
    width: 3,
    cell: (entry) => <NameCell entry={entry} />,
    sortBy: ({ label }) => label,
  },
  {
    title: 'Values',
    width: 6,
    cell: ({ finding }) => <Chips values={finding.values} most={12} />,
    sortBy: ({ finding }) => finding.values.length,
  },
  { title: 'Entity', width: 1.5, spare: 2, cell: ({ finding }) => <FindingLink id={finding.entity} /> },
];

function byKind(entries: readonly StateEntry[]): TreeNode<StateEntry>[] {
  return underHeadings(
    entries.toSorted((a, b) => rankOf(a) - rankOf(b)),
    (entry) => HEADINGS[rankOf(entry)] ?? '',
  );
}

export function StatesView(): ReactNode {
  return (
    <PointView
      point="states"
      columns={COLUMNS}
      arrange={byKind}
      below={({ finding }) => finding.transitions.length > 0 && <StateDiagram states={finding} />}
      estimate={({ finding }) => (finding.transitions.length > 0 ? 200 : 40)}
    />
  );
}
