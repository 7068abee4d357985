import { ChevronRight } from 'lucide-react';
import { createContext, type CSSProperties, type ReactNode } from 'react';
import { countItems, type VisibleRow } from '../model/tree.ts';
import { formatCount } from '../../catalogue/wording.ts';

/** Links in a row are no stops for Tab. The row's panel has them all. */
export const InRowContext = createContext(false);

export interface Column<Item> {
  readonly title: string;
  /** A share of the free width, or a fixed CSS width. */
  readonly width: number | string;
  /** Dropped when the table is narrow: `2` goes first, `1` on a phone. */
  readonly spare?: 1 | 2;
  readonly align?: 'end';
  readonly cell: (item: Item) => ReactNode;
  readonly sortBy?: (item: Item) => string | number;
}

export function cellProps<Item>({ width, spare, align }: Column<Item>): { className: string; style: CSSProperties } {
  return {
    className: `cell${spare ? ` spare-${spare}` : ''}${align ? ' end' : ''}`,
    style: { flex: typeof width === 'number' ? `${width} 1 0` : `0 0 ${width}` },
  };
}

interface Props<Item> {
  readonly row: VisibleRow<Item>;
  readonly index: number;
  readonly id: string;
  readonly columns: readonly Column<Item>[];
  readonly indented: boolean;
  readonly collapsed: boolean;
  readonly selected: boolean;
  readonly atCursor: boolean;
  readonly below: ReactNode;
  readonly measure: ((element: Element | null) => void) | undefined;
  readonly onChoose: () => void;
  readonly onToggle: () => void;
}

export function TableRow<Item>(props: Props<Item>): ReactNode {
  const { row, columns, collapsed, below, onChoose, onToggle } = props;
  const { item, heading, children } = row.node;
  const lead = (props.indented || children) && (
    <span
      className="twisty"
      style={{ marginLeft: props.indented ? row.depth * 16 : 0 }}
      aria-hidden
      onClick={(event) => {
        if (!children) return;
        event.stopPropagation();
        onToggle();
      }}
    >
      {children && <ChevronRight />}
    </span>
  );
  return (
    <div
      role="row"
      id={props.id}
      ref={props.measure}
      data-index={props.index}
      data-cursor={props.atCursor || undefined}
      className={item ? 'row' : 'row heading'}
      aria-rowindex={props.index + 2}
      aria-level={row.depth + 1}
      aria-selected={item && props.selected}
      aria-expanded={children && !collapsed}
      onClick={(event) => {
        if (event.target instanceof Element && event.target.closest('a')) return;
        if (item) onChoose();
        else onToggle();
      }}
    >
      {item ? (
        columns.map((column, index) => (
          <div role="gridcell" key={column.title} {...cellProps(column)}>
            {index === 0 && lead}
            <div className="content">{column.cell(item)}</div>
          </div>
        ))
      ) : (
        <div role="gridcell" className="cell" aria-colspan={columns.length}>
          {lead}
          <div className="content">
            {heading} <span className="count">{formatCount(countItems(children))}</span>
          </div>
        </div>
      )}
      {below && (
        <div role="gridcell" className="below">
          {below}
        </div>
      )}
    </div>
  );
}
