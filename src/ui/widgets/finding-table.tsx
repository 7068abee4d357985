import { use, useMemo, type ReactNode } from 'react';
import type { Field } from '../../engine/spec/types.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { leaves, type TreeNode } from '../model/tree.ts';
import { joinParts, placeOf, typeOf } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { PrintingContext, useBench } from '../workbench/bench.ts';
import { NoMatch } from './filters.tsx';
import { CertaintyTag, ReviewMarks } from './finding-label.tsx';
import type { Column } from './table-row.tsx';
import { parseSort, Table } from './table.tsx';

const collator = new Intl.Collator('en', { numeric: true });

const SHARED_COLUMNS: readonly Column<Entry>[] = [
  {
    title: 'Certainty',
    width: '112px',
    spare: 2,
    cell: (entry) => <CertaintyTag entry={entry} />,
    sortBy: ({ finding }) => finding.certainty,
  },
  { title: 'Review', width: '64px', align: 'end', cell: (entry) => <ReviewMarks entry={entry} /> },
];

function PrintedFields({ title, fields = [] }: { title: string; fields: readonly Field[] | undefined }): ReactNode {
  const printed = fields.map((field) => joinParts([field.name + (field.optional ? '?' : ''), typeOf(field)], ': '));
  return (
    printed.length > 0 && (
      <p className="printed-fields">
        {title}: <code>{printed.join(', ')}</code>
      </p>
    )
  );
}

const typed = (fields: readonly Field[]): Field[] => fields.filter(typeOf);

/** Paper has no side panel, so types, the reply, the note and the first quotation stand under the finding. */
function PrintedEvidence({ entry }: { entry: Entry }): ReactNode {
  const note = useBench().remarks.get(entry.id)?.note;
  const [evidence] = entry.finding.evidence;
  return (
    <>
      {entry.point === 'entities' && <PrintedFields title="Types" fields={typed(entry.finding.fields)} />}
      {entry.point === 'calls' && <PrintedFields title="Types in the body" fields={typed(entry.finding.body)} />}
      {entry.point === 'calls' && <PrintedFields title="Reply" fields={entry.finding.reply} />}
      {note && <p className="written">Note: {note}</p>}
      {evidence && (
        <p className="printed-evidence">
          {placeOf(evidence)} <code>{evidence.text}</code>
        </p>
      )}
    </>
  );
}

export interface FindingTableProps<Item extends Entry> {
  readonly columns: readonly Column<Item>[];
  /** Groups or nests the entries. Sorting a column undoes that, except in a list of several points. */
  readonly arrange?: (entries: readonly Item[]) => TreeNode<Item>[];
  readonly indented?: boolean;
  readonly below?: (entry: Item) => ReactNode;
  readonly estimate?: (entry: Item) => number;
  readonly onOpen?: (entry: Item) => void;
}

export function FindingTable<Item extends Entry>(
  props: FindingTableProps<Item> & { label: string; entries: readonly Item[] },
): ReactNode {
  const { entries, arrange = leaves, below } = props;
  const { title, descending } = parseSort(useNavigation().address.sort);
  const printing = use(PrintingContext);
  const columns: readonly Column<Item>[] = [...props.columns, ...SHARED_COLUMNS];
  const sortBy = columns.find((column) => column.title === title)?.sortBy;
  const isMixed = entries.some(({ point }) => point !== entries[0]?.point);
  const nodes = useMemo(() => {
    if (!sortBy) return arrange(entries);
    const compare = (a: string | number, b: string | number): number =>
      typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
    const keyed = entries.map((entry) => ({ entry, key: sortBy(entry) }));
    keyed.sort((a, b) => compare(a.key, b.key) * (descending ? -1 : 1));
    const sorted = keyed.map(({ entry }) => entry);
    if (!isMixed) return leaves(sorted);
    const points = [...new Set(entries.map(({ point }) => point))];
    return arrange(sorted.toSorted((a, b) => points.indexOf(a.point) - points.indexOf(b.point)));
  }, [entries, arrange, sortBy, descending, isMixed]);

  if (entries.length === 0) return <NoMatch />;
  const belowOnPaper = (entry: Item): ReactNode => (
    <>
      {below?.(entry)}
      <PrintedEvidence entry={entry} />
    </>
  );
  return <Table {...props} nodes={nodes} columns={columns} below={printing ? belowOnPaper : below} />;
}
