import { ArrowLeft, EyeOff, SearchX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { POINT_TITLES } from '../../engine/spec/vocabulary.ts';
import { usesOf } from '../../export/screens.ts';
import type { Entry } from '../model/catalogue.ts';
import { underHeadings, type TreeNode } from '../model/tree.ts';
import { joinParts } from '../model/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Empty } from '../widgets/controls.tsx';
import { FindingFilters, useFiltered } from '../widgets/finding-filters.tsx';
import { Label } from '../widgets/finding-label.tsx';
import { FindingTable } from '../widgets/finding-table.tsx';
import type { Column } from '../widgets/table-row.tsx';
import { ViewHead } from '../widgets/view-head.tsx';
import { useBench, type Bench } from '../workbench/bench.ts';

const ORDER = ['calls', 'validation', 'roles', 'entities', 'states', 'errors', 'constants'] as const;

const COLUMNS: readonly Column<Entry>[] = [
  { title: 'Finding', width: 3, cell: (entry) => <Label entry={entry} /> },
  { title: 'Detail', width: 2, spare: 1, cell: ({ summary }) => <span className="quiet clamp">{summary}</span> },
];

function usedBy(route: Entry<'routes'>, { spec, catalogue }: Pick<Bench, 'spec' | 'catalogue'>): Entry[] {
  const uses = usesOf(spec, route.finding);
  return [route, ...ORDER.flatMap((point) => uses[point].flatMap(({ id }) => catalogue.get(id) ?? []))];
}

const byPoint = (entries: readonly Entry[]): TreeNode<Entry>[] =>
  underHeadings(entries, ({ point }) => (point === 'routes' ? 'Route' : POINT_TITLES[point]));

export function ScreenView(): ReactNode {
  const { spec, catalogue } = useBench();
  const { address, hrefOf } = useNavigation();
  const route = catalogue.get(address.screen);
  const used = useMemo(
    () => (route?.point === 'routes' ? usedBy(route, { spec, catalogue }) : []),
    [route, spec, catalogue],
  );
  const entries = useFiltered(used);
  const back = (
    <a href={hrefOf({ view: 'routes', finding: route?.id })}>
      <ArrowLeft /> All screens
    </a>
  );
  if (route?.point !== 'routes') {
    return (
      <Empty icon={SearchX} title="This build has no such screen">
        {back}
      </Empty>
    );
  }
  const { title, name, guards, redirect } = route.finding;
  const facts = joinParts([
    guards?.length ? `Guards: ${guards.join(', ')}` : '',
    redirect && `Redirects to ${redirect}`,
  ]);
  return (
    <section className="view">
      <ViewHead
        title={<Label entry={route} />}
        count={title ?? name}
        note={
          <span className="spread">
            {back} {facts}
          </span>
        }
      >
        {used.length > 1 && <FindingFilters />}
      </ViewHead>
      {used.length > 1 ? (
        <FindingTable label="What this screen uses" entries={entries} columns={COLUMNS} arrange={byPoint} />
      ) : (
        <Empty icon={EyeOff} title="Nothing is linked to this screen">
          <p>{redirect ? 'It only redirects.' : 'No call, rule, role or error could be followed from its code.'}</p>
        </Empty>
      )}
    </section>
  );
}
