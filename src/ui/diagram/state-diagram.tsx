import { useMemo, type ReactNode } from 'react';
import type { StateSet } from '../../engine/spec/types.ts';
import { groupBy } from '../../engine/spec/grouping.ts';
import { joinParts } from '../../catalogue/wording.ts';
import { Canvas } from './canvas.tsx';
import { CHARACTER_WIDTH, layOut, shorten, type Arrow, type Box } from './layout.ts';

const HEIGHT = 28;
const UNKNOWN = 'start not shown';

interface StateBox extends Box {
  readonly text: string;
  readonly unknown: boolean;
}

function graphOf({ values, transitions }: StateSet): { boxes: StateBox[]; arrows: Arrow[] } {
  const boxes = new Map<string, StateBox>();
  const boxFor = (value: string | null): string => {
    const id = JSON.stringify(value);
    const text = shorten(value ?? UNKNOWN, 28);
    boxes.set(id, { id, text, unknown: value === null, width: text.length * CHARACTER_WIDTH + 24, height: HEIGHT });
    return id;
  };
  // In the code's own order, which decides where a cycle is cut and so which state is drawn first.
  for (const value of values) if (transitions.some(({ from, to }) => from === value || to === value)) boxFor(value);
  // An arrow from the shared box to a state in mid-flow would pull the diagram out of shape, so those get a stub.
  const reached = new Set(transitions.filter(({ from }) => from !== null).map(({ to }) => to));
  const arrows = [...groupBy(transitions, ({ from, to }) => JSON.stringify([from, to])).values()].flatMap(
    (same): Arrow[] => {
      const [first] = same;
      if (!first) return [];
      const actions = [...new Set(same.flatMap(({ action }) => action ?? []))];
      const lines = actions.slice(0, 2).map((action) => shorten(action, 20));
      const title = same.map(({ action, guard }) => joinParts([action, guard && `if ${guard}`], ' ')).join('\n');
      const arrow = { to: boxFor(first.to), title, dashed: first.from === null };
      if (first.from === null && reached.has(first.to))
        return [{ ...arrow, from: undefined, lines: [...lines, UNKNOWN] }];
      return [{ ...arrow, from: boxFor(first.from), lines }];
    },
  );
  return { boxes: [...boxes.values()], arrows };
}

export function StateDiagram({ states }: { states: StateSet }): ReactNode {
  const { boxes, drawing } = useMemo(() => {
    const graph = graphOf(states);
    return { boxes: graph.boxes, drawing: layOut(graph.boxes, graph.arrows) };
  }, [states]);
  return (
    <div className="diagram-scroll" tabIndex={-1}>
      <Canvas drawing={drawing} label={`Transitions of ${states.name}`}>
        {boxes.map(({ id, text, unknown, width }) => {
          const { x = 0, y = 0 } = drawing.boxes.get(id) ?? {};
          return (
            <g key={id} className={unknown ? 'state unknown' : 'state'} transform={`translate(${x},${y})`}>
              <rect width={width} height={HEIGHT} rx={HEIGHT / 2} />
              <text x={width / 2} y={18}>
                {text}
              </text>
            </g>
          );
        })}
      </Canvas>
    </div>
  );
}
