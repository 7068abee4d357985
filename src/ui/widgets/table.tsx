import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import {
  use,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { keysAbove, visibleRows, type TreeNode } from '../model/tree.ts';
import { useNavigation } from '../navigation.tsx';
import { PrintingContext } from '../workbench/bench.ts';
import { focusPanel, focusView } from './focus.ts';
import { cellProps, InRowContext, TableRow, type Column } from './table-row.tsx';
import { useKeys, type KeyMap } from './use-keys.ts';

const ROW_HEIGHT = 33;
const PAGE_ROWS = 15;
/** These have their own use for the arrow keys. */
const TAKES_ARROWS = 'select, .panel-body, .figure-body';

interface Props<Item> {
  readonly label: string;
  readonly nodes: readonly TreeNode<Item>[];
  readonly columns: readonly Column<Item>[];
  /** For items that hold other items. Rows under a mere heading are not indented. */
  readonly indented?: boolean;
  /** Stands under an item's cells, across the whole row. */
  readonly below?: (item: Item) => ReactNode;
  readonly estimate?: (item: Item) => number;
  /** What Enter does, for items that have a page of their own. */
  readonly onOpen?: (item: Item) => void;
}

/** The address holds a sort as a column's title, with `-` before it for descending. */
export function parseSort(sort: string | undefined): { title: string | undefined; descending: boolean } {
  return { title: sort?.replace(/^-/, ''), descending: sort?.startsWith('-') ?? false };
}

function ColumnHeader<Item>({ column }: { column: Column<Item> }): ReactNode {
  const { address, adjust } = useNavigation();
  const { title, descending } = parseSort(address.sort);
  const sorted = title === column.title;
  const next = !sorted ? column.title : descending ? undefined : `-${column.title}`;
  return (
    <div
      role="columnheader"
      aria-sort={sorted ? (descending ? 'descending' : 'ascending') : undefined}
      {...cellProps(column)}
    >
      {column.sortBy ? (
        <button onClick={() => adjust({ sort: next })}>
          {column.title}
          {sorted && (descending ? <ArrowDown /> : <ArrowUp />)}
        </button>
      ) : (
        column.title
      )}
    </div>
  );
}

/** A table of any length that draws only the rows in sight. The selected row is the address's `finding`. */
export function Table<Item>(props: Props<Item>): ReactNode {
  const { label, nodes, columns, indented = false, below, estimate, onOpen } = props;
  const { address, adjust, go, visit, scrolled } = useNavigation();
  const printing = use(PrintingContext);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [earlier] = useState(printing ? undefined : scrolled.get(visit));
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(earlier?.collapsed ?? new Set());
  // A finding that the user goes to is shown, even in a folded group.
  const [arrival, setArrival] = useState(address);
  if (arrival !== address) {
    setArrival(address);
    const above = (collapsed.size > 0 && address.finding && keysAbove(nodes, address.finding)) || [];
    if (above.some((key) => collapsed.has(key)))
      setCollapsed(new Set([...collapsed].filter((key) => !above.includes(key))));
  }
  // The cursor follows the selection, but can also rest on a heading, or stay where a closed finding was.
  const [cursor, setCursor] = useState({ key: address.finding, selection: address.finding });
  if (cursor.selection !== address.finding)
    setCursor({ key: address.finding ?? cursor.key, selection: address.finding });

  const rows = useMemo(() => visibleRows(nodes, collapsed), [nodes, collapsed]);
  const found = rows.findIndex(({ node }) => node.key === cursor.key);
  // A row that a filter has just removed, as on confirming it, leaves its place to the next one.
  const [lastPlace, setLastPlace] = useState(found);
  if (found >= 0 && found !== lastPlace) setLastPlace(found);
  const at = found >= 0 || lastPlace < 0 ? found : Math.min(lastPlace, rows.length) - 0.5;

  const keyAt = useMemo(() => (index: number) => rows[index]?.node.key ?? index, [rows]);
  // oxlint-disable-next-line react/incompatible-library -- The React Compiler is not used.
  const virtualizer = useVirtualizer({
    enabled: !printing,
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: keyAt,
    estimateSize: (index) => {
      const item = rows[index]?.node.item;
      return item && estimate ? estimate(item) : ROW_HEIGHT;
    },
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 4,
    initialOffset: earlier?.offset,
    initialMeasurementsCache: earlier?.rows,
  });

  const remember = useEffectEvent((left: number) => {
    const offset = virtualizer.scrollOffset ?? 0;
    if (!printing) scrolled.set(left, { offset, rows: [...virtualizer.measurementsCache], collapsed });
  });
  useLayoutEffect(() => () => remember(visit), [visit]);

  const reveal = useEffectEvent(() => {
    if (printing) return;
    // Back leads to the list as it was left, once.
    const left = scrolled.get(visit);
    scrolled.delete(visit);
    if (left && scroller.current) scroller.current.scrollTop = left.offset;
    if (left || found < 0) return;
    const range = virtualizer.range;
    const near = range && found >= range.startIndex - 2 && found <= range.endIndex + 2;
    virtualizer.scrollToIndex(found, { align: near ? 'auto' : 'center' });
  });
  const isListed = found >= 0;
  useEffect(() => reveal(), [cursor.key, isListed, visit]);

  useEffect(() => {
    // On arriving in a view the arrow keys work at once, unless the user is busy elsewhere, as in the filter.
    const focused = document.activeElement;
    if (!printing && (focused === document.body || focused?.matches('main, nav *'))) focusView();
  }, [printing]);

  const toggle = (key: string, close = !collapsed.has(key)): void =>
    setCollapsed(new Set(close ? [...collapsed, key] : [...collapsed].filter((other) => other !== key)));
  const choose = (index: number): void => {
    const node = rows[Math.max(0, Math.min(index, rows.length - 1))]?.node;
    if (!node) return;
    setCursor({ ...cursor, key: node.key });
    if (!node.item) return;
    if (address.finding) adjust({ finding: node.key });
    else go({ ...address, finding: node.key });
  };
  const chooseFromAfar = (index: number): void => {
    if (index < 0) return;
    choose(index);
    if (!document.activeElement?.closest('.panel')) focusView();
  };
  useKeys({
    j: printing ? undefined : () => chooseFromAfar(rows.findIndex(({ node }, index) => index > at && node.item)),
    k: printing ? undefined : () => chooseFromAfar(rows.findLastIndex(({ node }, index) => index < at && node.item)),
  });
  const arrows: KeyMap = {
    ArrowDown: () => chooseFromAfar(Math.floor(at + 1)),
    ArrowUp: () => chooseFromAfar(Math.max(0, Math.ceil(at - 1))),
  };
  useKeys(printing ? {} : arrows, TAKES_ARROWS);
  const current = rows[found]?.node;
  const activate = (): void => (current && !current.item ? toggle(current.key) : choose(found));
  const enter = (): void => {
    if (current?.item && onOpen) onOpen(current.item);
    else if (current?.key !== address.finding || !focusPanel()) activate();
  };
  const focusedKeys: KeyMap = {
    ArrowDown: () => choose(Math.floor(at + 1)),
    ArrowUp: () => choose(Math.ceil(at - 1)),
    PageDown: () => choose(Math.floor(at + PAGE_ROWS)),
    PageUp: () => choose(Math.ceil(at - PAGE_ROWS)),
    Home: () => choose(0),
    End: () => choose(rows.length - 1),
    ArrowLeft: current?.children && (() => toggle(current.key, true)),
    ArrowRight: current?.children && (() => toggle(current.key, false)),
    Enter: enter,
    Tab: address.finding ? focusPanel : undefined,
    ' ': activate,
  };

  const inSight = virtualizer.getVirtualItems();
  const indexes = printing ? rows.map((_, index) => index) : inSight.map(({ index }) => index);
  const paddingTop = (inSight[0]?.start ?? ROW_HEIGHT) - ROW_HEIGHT;
  return (
    <div
      ref={scroller}
      role="treegrid"
      className="table"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={rows.length + 1}
      aria-activedescendant={indexes.includes(found) ? `${id}-${found}` : undefined}
      onKeyDown={(event) => {
        const action = focusedKeys[event.key];
        if (!action || event.target !== event.currentTarget || event.altKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        action();
      }}
    >
      <div role="row" className="row head" aria-rowindex={1}>
        {columns.map((column) => (
          <ColumnHeader key={column.title} column={column} />
        ))}
      </div>
      <div
        role="rowgroup"
        style={printing ? undefined : { paddingTop, height: virtualizer.getTotalSize() - ROW_HEIGHT }}
      >
        <InRowContext value>
          {indexes.map((index) => {
            const row = rows[index];
            return (
              row && (
                <TableRow
                  key={row.node.key}
                  id={`${id}-${index}`}
                  row={row}
                  index={index}
                  columns={columns}
                  indented={indented}
                  collapsed={collapsed.has(row.node.key)}
                  selected={!printing && row.node.key === address.finding}
                  atCursor={index === found}
                  below={row.node.item && below?.(row.node.item)}
                  measure={printing ? undefined : virtualizer.measureElement}
                  onChoose={() => choose(index)}
                  onToggle={() => toggle(row.node.key)}
                />
              )
            );
          })}
        </InRowContext>
      </div>
    </div>
  );
}
