import { useMemo, type ReactNode } from 'react';
import { groupBy } from '../../../engine/spec/grouping.ts';
import { EntityDiagram } from '../../diagram/entity-diagram.tsx';
import type { Catalogue, Entry } from '../../../catalogue/catalogue.ts';
import { useNavigation } from '../../navigation.tsx';
import { Chips } from '../../widgets/chips.tsx';
import { Figure } from '../../widgets/figure.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { useBench } from '../../workbench/bench.ts';
import { LinkCount, Links, NameCell } from './cells.tsx';
import { PointView } from './point-view.tsx';

type EntityEntry = Entry<'entities'>;

/** Beyond this a whole diagram is a tangle, so one entity is drawn with its neighbours. */
const MOST_IN_WHOLE = 10;
const MOST_ON_A_SIDE = 7;

const COLUMNS: readonly Column<EntityEntry>[] = [
  {
    title: 'Entity',
    width: 2,
    cell: (entry) => <NameCell entry={entry} />,
    sortBy: ({ label }) => label,
  },
  {
    title: 'Fields',
    width: 6,
    cell: ({ finding }) => <Chips values={finding.fields.map(({ name }) => name)} most={10} />,
    sortBy: ({ finding }) => finding.fields.length,
  },
  { title: 'Related to', width: 2, spare: 2, cell: (entry) => <Links entry={entry} point="entities" most={2} /> },
  { title: 'Calls', width: '60px', align: 'end', spare: 2, cell: (entry) => <LinkCount entry={entry} point="calls" /> },
];

function neighboursOf({ id }: EntityEntry, catalogue: Catalogue): EntityEntry[] {
  return catalogue.linked(id).filter((other) => other.point === 'entities');
}

/** Those that it refers to stand on its right, and the others on its left. */
function drawnNeighbours(focus: EntityEntry, catalogue: Catalogue): EntityEntry[] {
  const referred = new Set(focus.finding.relations.map(({ entity }) => entity));
  const sides = groupBy(neighboursOf(focus, catalogue), ({ id }) => referred.has(id));
  return [...sides.values()].flatMap((side) => side.slice(0, MOST_ON_A_SIDE));
}

function focusCaption(drawn: number, left: number): string {
  if (drawn === 0) return 'The code shows none.';
  return `${left > 0 ? `Its details list ${left} more. ` : ''}Choose any entity to see its own.`;
}

function Relations(): ReactNode {
  const { catalogue } = useBench();
  const { finding } = useNavigation().address;
  const related = useMemo(
    () =>
      catalogue
        .of('entities')
        .filter((entry) => entry.finding.relations.length + neighboursOf(entry, catalogue).length > 0),
    [catalogue],
  );
  const focus = useMemo(() => {
    if (related.length <= MOST_IN_WHOLE) return undefined;
    const degree = (entry: EntityEntry): number => neighboursOf(entry, catalogue).length;
    return (
      catalogue.of('entities').find(({ id }) => id === finding) ??
      related.reduce((a, b) => (degree(b) > degree(a) ? b : a))
    );
  }, [catalogue, related, finding]);
  const shown = useMemo(
    () => (focus ? [focus, ...drawnNeighbours(focus, catalogue)] : related),
    [catalogue, focus, related],
  );

  if (related.length === 0) return null;
  const left = focus ? neighboursOf(focus, catalogue).length + 1 - shown.length : 0;
  const caption = focus
    ? focusCaption(shown.length - 1, left)
    : 'An arrow is a field that refers to another entity; [] marks many.';
  return (
    <Figure title={focus ? `Relations of ${focus.label}` : 'Relations'} caption={caption} steady={Boolean(focus)}>
      <EntityDiagram entities={shown} focus={focus?.id} />
    </Figure>
  );
}

export function EntitiesView(): ReactNode {
  return <PointView point="entities" columns={COLUMNS} figure={() => <Relations />} estimate={() => 44} />;
}
