import { useCallback, type ReactNode } from 'react';
import { compareText } from '../../../engine/spec/ids.ts';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { underHeadings } from '../../model/tree.ts';
import { ruleText } from '../../../catalogue/wording.ts';
import { Label } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { useBench } from '../../workbench/bench.ts';
import { PointView } from './point-view.tsx';

type RuleEntry = Entry<'validation'>;

const COLUMNS: readonly Column<RuleEntry>[] = [
  {
    title: 'Field',
    width: 2,
    cell: (entry) => (
      <Label entry={entry}>
        <code>{entry.finding.field}</code>
      </Label>
    ),
    sortBy: ({ finding }) => finding.field,
  },
  {
    title: 'Rule',
    width: 3,
    cell: ({ finding }) => (
      <span className="clamp">
        {finding.rule === 'pattern' ? (
          <>
            pattern <code>{finding.value}</code>
          </>
        ) : (
          ruleText(finding)
        )}
      </span>
    ),
    sortBy: ({ finding }) => finding.rule,
  },
  {
    title: 'Message',
    width: 4,
    spare: 1,
    cell: ({ finding }) => <span className="quiet clamp">{finding.message}</span>,
  },
];

export function ValidationView(): ReactNode {
  const { catalogue } = useBench();
  const byForm = useCallback(
    (entries: readonly RuleEntry[]) => {
      const formOf = ({ finding }: RuleEntry): string | undefined =>
        finding.form ?? catalogue.get(finding.entity)?.label;
      const order = (entry: RuleEntry): string => formOf(entry)?.toLowerCase() ?? '\uffff';
      const sorted = entries.toSorted(
        (a, b) => compareText(order(a), order(b)) || compareText(a.finding.field, b.finding.field),
      );
      return underHeadings(sorted, (entry) => formOf(entry) ?? 'Form not shown');
    },
    [catalogue],
  );
  return <PointView point="validation" columns={COLUMNS} arrange={byForm} />;
}
