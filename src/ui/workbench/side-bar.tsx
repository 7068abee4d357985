import { CircleDashed, GitCompareArrows, LayoutGrid, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { POINTS } from '../../engine/spec/vocabulary.ts';
import type { View } from '../address.ts';
import { formatCount, SHORT_TITLES } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Meter } from '../widgets/controls.tsx';
import { countReviewed, useBench } from './bench.ts';

/** On a phone the bar scrolls sideways. */
function reveal(link: HTMLElement | null): void {
  if (link) requestAnimationFrame(() => link.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
}

function Item({ view, mark, title, count }: { view: View; mark: ReactNode; title: string; count?: string }): ReactNode {
  const { address, hrefOf } = useNavigation();
  const current = address.view === view || (address.view === 'screen' && view === 'routes');
  return (
    <a ref={current ? reveal : undefined} href={hrefOf({ view })} aria-current={current ? 'page' : undefined}>
      <span className="mark" aria-hidden>
        {mark}
      </span>
      {title} {count && <span className="count">{count}</span>}
    </a>
  );
}

export function SideBar({ canCompare }: { canCompare: boolean }): ReactNode {
  const { catalogue, gaps, remarks, edit } = useBench();
  const total = catalogue.entries.length;
  const reviewed = countReviewed(catalogue.entries, remarks);
  return (
    <nav className="side-bar" aria-label="Specification">
      <Item view="overview" mark={<LayoutGrid />} title="Overview" />
      <hr />
      {POINTS.map((point, index) => {
        const { length } = catalogue.of(point);
        return (
          <Item
            key={point}
            view={point}
            mark={index + 1}
            title={SHORT_TITLES[point]}
            count={length > 0 ? formatCount(length) : 'not shown'}
          />
        );
      })}
      <hr />
      <Item view="gaps" mark={<CircleDashed />} title="Gaps" count={formatCount(gaps.length)} />
      {(edit ?? reviewed + remarks.size > 0) && <Item view="review" mark={<ListChecks />} title="Review" />}
      {canCompare && <Item view="compare" mark={<GitCompareArrows />} title="Compare" />}
      {(edit ?? reviewed > 0) && (
        <p className="reviewed">
          {formatCount(reviewed)} of {formatCount(total)} reviewed
          <Meter done={reviewed} total={total} />
        </p>
      )}
    </nav>
  );
}
