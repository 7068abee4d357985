import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { NavigationMap } from '../../diagram/navigation-map.tsx';
import { routeTree } from '../../model/route-tree.ts';
import { joinParts } from '../../../catalogue/wording.ts';
import { useNavigation } from '../../navigation.tsx';
import { Label, Path } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { useBench } from '../../workbench/bench.ts';
import { LinkCount } from './cells.tsx';
import { PointView } from './point-view.tsx';

type RouteEntry = Entry<'routes'>;

function Guards({ entry }: { entry: RouteEntry }): ReactNode {
  const roles = useBench().catalogue.linked(entry.id, 'roles');
  const gating = roles.filter((role) => role.point === 'roles' && role.finding.gates.routes.includes(entry.id));
  const guards = entry.finding.guards ?? [];
  const unnamed = gating.map(({ label }) => label).filter((name) => !guards.some((guard) => guard.includes(name)));
  return <span className="quiet clamp">{joinParts([...guards, unnamed.join(', ')])}</span>;
}

function PageLink({ entry }: { entry: RouteEntry }): ReactNode {
  const { hrefOf } = useNavigation();
  return (
    <a
      className="row-action"
      tabIndex={-1}
      href={hrefOf({ view: 'screen', screen: entry.id })}
      aria-label={`Open the page of ${entry.label}`}
    >
      Open <ArrowRight />
    </a>
  );
}

const COLUMNS: readonly Column<RouteEntry>[] = [
  { title: 'Path', width: 4, cell: (entry) => <Label entry={entry} />, sortBy: ({ label }) => label },
  {
    title: 'Title',
    width: 2.5,
    spare: 1,
    cell: ({ finding }) =>
      finding.redirect ? (
        <span className="quiet">
          → <Path text={finding.redirect} />
        </span>
      ) : (
        (finding.title ?? <span className="quiet">{finding.name}</span>)
      ),
  },
  { title: 'Guarded by', width: 3.5, spare: 2, cell: (entry) => <Guards entry={entry} /> },
  {
    title: 'Calls',
    width: '60px',
    align: 'end',
    spare: 1,
    cell: (entry) => <LinkCount entry={entry} point="calls" />,
    sortBy: ({ finding }) => finding.uses?.calls.length ?? 0,
  },
  { title: 'Page', width: '80px', cell: (entry) => <PageLink entry={entry} /> },
];

export function RoutesView(): ReactNode {
  const { address, go } = useNavigation();
  const open = ({ id }: RouteEntry): void => go({ view: 'screen', work: address.work, screen: id });
  return (
    <PointView
      point="routes"
      columns={COLUMNS}
      arrange={routeTree}
      indented
      onOpen={open}
      figure={(screens) => <NavigationMap screens={screens} />}
    />
  );
}
