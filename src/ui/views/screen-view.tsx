import { ArrowLeft, EyeOff, SearchX } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { Route } from '../../engine/spec/types.ts';
import { POINT_TITLES } from '../../engine/spec/vocabulary.ts';
import { shellsOf, usesOf } from '../../export/screens.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { formatAddress } from '../address.ts';
import { Wireframe } from '../diagram/wireframe.tsx';
import { underHeadings, type TreeNode } from '../model/tree.ts';
import { counted, joinParts } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Empty } from '../widgets/controls.tsx';
import { Figure } from '../widgets/figure.tsx';
import { FindingFilters, useFiltered } from '../widgets/finding-filters.tsx';
import { FindingLink, Label } from '../widgets/finding-label.tsx';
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

function underPoints(entries: readonly Entry[], ofShells: readonly string[]): TreeNode<Entry>[] {
  const isShells = ({ id }: Entry): boolean => ofShells.includes(id);
  const sorted = entries.toSorted((a, b) => Number(isShells(a)) - Number(isShells(b)));
  return underHeadings(sorted, (entry) =>
    isShells(entry) ? 'Calls of the shell' : entry.point === 'routes' ? 'Route' : POINT_TITLES[entry.point],
  );
}

function ScreenFigure({ route }: { route: Route }): ReactNode {
  const { spec, gaps } = useBench();
  const { address } = useNavigation();
  const own = gaps.filter(({ gap }) => gap.id !== undefined && route.gaps?.includes(gap.id));
  if (!route.contents && own.length === 0) return null;
  return (
    <Figure title="Wireframe" caption="In the order of the markup. Dashed parts show under a condition.">
      <div className="wireframe">
        <Wireframe holder={route.id} contents={route.contents ?? []} />
        {shellsOf(spec, route).map(({ id, name, contents, calls }) => (
          <details key={id}>
            <summary>Shell: {name}</summary>
            <Wireframe holder={id} contents={contents} />
            <p className="links">
              {calls.map((call) => (
                <FindingLink key={call} id={call} />
              ))}
            </p>
          </details>
        ))}
        {own.length > 0 && (
          <details>
            <summary>{counted(own.length, 'gap')} in its code</summary>
            <ul className="link-list">
              {own.map(({ id, gap }) => (
                <li key={id}>
                  <a href={formatAddress({ ...address, finding: id })}>{joinParts([gap.partial, gap.reason])}</a>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </Figure>
  );
}

export function ScreenView(): ReactNode {
  const { spec, catalogue } = useBench();
  const { address, hrefOf } = useNavigation();
  const route = catalogue.get(address.screen);
  const used = useMemo(
    () => (route?.point === 'routes' ? usedBy(route, { spec, catalogue }) : []),
    [route, spec, catalogue],
  );
  const entries = useFiltered(used);
  const byPoint = useCallback(
    (some: readonly Entry[]) =>
      underPoints(some, route?.point === 'routes' ? shellsOf(spec, route.finding).flatMap(({ calls }) => calls) : []),
    [spec, route],
  );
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
      <ScreenFigure route={route.finding} />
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
