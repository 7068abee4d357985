import { Graph, layout } from '@dagrejs/dagre';

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Position {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Size {
  readonly id: string;
}

export interface Arrow {
  /** Without one, the arrow comes up from under its box. */
  readonly from: string | undefined;
  readonly to: string;
  readonly lines: readonly string[];
  /** The whole text, where `lines` had to be cut. */
  readonly title?: string;
  readonly dashed?: boolean;
}

export interface Drawing extends Size {
  /** Top left corners. */
  readonly boxes: ReadonlyMap<string, Position>;
  readonly arrows: readonly (Arrow & { readonly path: string; readonly label: Position })[];
}

/** Diagrams are set in the monospaced font, so a text's width follows from its length. */
export const CHARACTER_WIDTH = 7.2;
export const LABEL_CHARACTER_WIDTH = 6.6;
export const LABEL_LINE_HEIGHT = 14;
const STUB = 20;

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** S-curves from point to point, level at each. */
function smoothPath(points: readonly Position[]): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) return `M${x},${y}`;
      // The last few pixels are straight, for the arrowhead.
      const end = index === points.length - 1 ? x - Math.sign(x - last.x) * 6 : x;
      const middle = (last.x + end) / 2;
      return `C${middle},${last.y} ${middle},${y} ${end},${y}H${x}`;
    })
    .join('');
}

const labelSize = ({ lines }: Arrow): Size => ({
  width: Math.max(0, ...lines.map((line) => line.length)) * LABEL_CHARACTER_WIDTH,
  height: lines.length * LABEL_LINE_HEIGHT,
});

/** Dagre cannot route an arrow that has only one box, so those are drawn here, in room that is kept around the box. */
const joinsTwo = ({ from, to }: Arrow): boolean => from !== undefined && from !== to;

function roomFor(box: Box, arrows: readonly Arrow[]): Size {
  const labels = arrows.filter((arrow) => arrow.to === box.id && !joinsTwo(arrow)).map(labelSize);
  return {
    width: Math.max(box.width, ...labels.map(({ width }) => width)),
    height: box.height + 2 * Math.max(0, ...labels.map(({ height }) => height + STUB)),
  };
}

/** `box` is placed by its centre. */
function stubOf(arrow: Arrow, { x, y, height }: Position & Size): { path: string; label: Position } {
  const reach = STUB + labelSize(arrow).height / 2;
  const [top, bottom] = [y - height / 2, y + height / 2];
  if (arrow.from === undefined) return { path: `M${x},${bottom + STUB}V${bottom}`, label: { x, y: bottom + reach } };
  const bend = top - STUB * 1.2;
  return { path: `M${x - 9},${top}C${x - 14},${bend} ${x + 14},${bend} ${x + 9},${top}`, label: { x, y: top - reach } };
}

/** The point on the side of a box that faces `target`, nudged towards it so that arrowheads do not pile up. */
function sideFacing({ x, y, width, height }: Position & Size, target: Position): Position {
  const nudge = Math.max(-height / 4, Math.min(height / 4, (target.y - y) / 3));
  return { x: x + (Math.sign(target.x - x) * width) / 2, y: y + nudge };
}

export function layOut(boxes: readonly Box[], arrows: readonly Arrow[]): Drawing {
  // Dagre keys plain objects by node name, so names from the input (`__proto__`) are swapped for numbers.
  const names = new Map<string | undefined, string>(boxes.map(({ id }, index) => [id, `n${index}`]));
  const nameOf = (id: string | undefined): string => names.get(id) ?? '';
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 14, edgesep: 12, ranksep: 52, marginx: 8, marginy: 8 });
  for (const box of boxes) graph.setNode(nameOf(box.id), roomFor(box, arrows));
  for (const [index, arrow] of arrows.entries()) {
    if (joinsTwo(arrow))
      graph.setEdge(nameOf(arrow.from), nameOf(arrow.to), { ...labelSize(arrow), labelpos: 'c' }, `e${index}`);
  }
  layout(graph);

  const placed = (id: string | undefined): Position & Size => {
    const { x, y } = graph.node(nameOf(id)) as Position;
    const { width = 0, height = 0 } = boxes.find((box) => box.id === id) ?? {};
    return { x, y, width, height };
  };
  const route = (arrow: Arrow, index: number): { path: string; label: Position } => {
    if (!joinsTwo(arrow)) return stubOf(arrow, placed(arrow.to));
    const edge = graph.edge(nameOf(arrow.from), nameOf(arrow.to), `e${index}`) as Partial<Position> & {
      points: Position[];
    };
    const [from, to, between] = [placed(arrow.from), placed(arrow.to), edge.points.slice(1, -1)];
    const ends = [sideFacing(from, between[0] ?? to), sideFacing(to, between.at(-1) ?? from)] as const;
    const label = { x: edge.x ?? 0, y: edge.y ?? 0 };
    // A label's own stretch is level, so that the line meets the text at its ends.
    const half = (Math.sign(to.x - from.x) * labelSize(arrow).width) / 2;
    const levelled = between.flatMap((point) =>
      point.x === label.x && half !== 0 ? [-half, half].map((by) => ({ x: point.x + by, y: point.y })) : [point],
    );
    return { path: smoothPath([ends[0], ...levelled, ends[1]]), label };
  };
  const { width, height } = graph.graph() as Size;
  return {
    width,
    height,
    boxes: new Map(
      boxes.map((box) => [box.id, { x: placed(box.id).x - box.width / 2, y: placed(box.id).y - box.height / 2 }]),
    ),
    arrows: arrows.map((arrow, index) => ({ ...arrow, ...route(arrow, index) })),
  };
}
