import { useMemo, type ReactNode } from 'react';
import { formatAddress } from '../address.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { groupBy } from '../../engine/spec/grouping.ts';
import { useNavigation } from '../navigation.tsx';
import { useBench } from '../workbench/bench.ts';
import { Canvas } from './canvas.tsx';
import { CHARACTER_WIDTH, LABEL_CHARACTER_WIDTH, layOut, shorten, type Arrow, type Box } from './layout.ts';

type EntityEntry = Entry<'entities'>;

const HEAD_HEIGHT = 26;
const LINE_HEIGHT = 15;

/** With more boxes than this, fields are left to the table so that the diagram fits. */
const MOST_WITH_FIELDS = 6;
const FIELD_LINES = 5;

function boxOf(
  { id, finding }: EntityEntry,
  name: string,
  withFields: boolean,
): Box & { name: string; lines: string[] } {
  const fields = withFields ? finding.fields.map((field) => shorten(field.name, 20)) : [];
  const lines =
    fields.length > FIELD_LINES
      ? [...fields.slice(0, FIELD_LINES - 1), `+${fields.length - FIELD_LINES + 1} more`]
      : fields;
  const title = shorten(name, 28);
  const width = Math.max(title.length * CHARACTER_WIDTH, ...lines.map((line) => line.length * LABEL_CHARACTER_WIDTH));
  return {
    id,
    name: title,
    lines,
    width: width + 20,
    height: HEAD_HEIGHT + (lines.length > 0 ? lines.length * LINE_HEIGHT + 8 : 0),
  };
}

function arrowsOf(entities: readonly EntityEntry[], focus: string | undefined): Arrow[] {
  const shown = new Set(entities.map(({ id }) => id));
  return entities.flatMap(({ id, finding }) =>
    [...groupBy(finding.relations, ({ entity }) => entity)]
      .filter(([to]) => shown.has(to) && (!focus || focus === id || focus === to))
      .map(([to, relations]) => {
        const names = relations.map(({ field, many }) => (many ? `${field}[]` : field));
        return { from: id, to, lines: names.slice(0, 2).map((name) => shorten(name, 22)), title: names.join(', ') };
      }),
  );
}

/** With a `focus`, only that entity's relations are drawn. */
export function EntityDiagram({ entities, focus }: { entities: readonly EntityEntry[]; focus?: string }): ReactNode {
  const { address } = useNavigation();
  const { remarks } = useBench();
  const { boxes, drawing } = useMemo(() => {
    const withFields = (id: string): boolean => (focus ? id === focus : entities.length <= MOST_WITH_FIELDS);
    const made = entities.map((entry) =>
      boxOf(entry, remarks.get(entry.id)?.name ?? entry.label, withFields(entry.id)),
    );
    return { boxes: made, drawing: layOut(made, arrowsOf(entities, focus)) };
  }, [entities, focus, remarks]);
  return (
    <Canvas drawing={drawing} label="Relations between entities">
      {boxes.map(({ id, name, lines, width, height }) => {
        const { x = 0, y = 0 } = drawing.boxes.get(id) ?? {};
        return (
          <a key={id} href={formatAddress({ ...address, finding: id })} aria-label={name}>
            <g
              className={id === (focus ?? address.finding) ? 'entity selected' : 'entity'}
              transform={`translate(${x},${y})`}
            >
              <rect width={width} height={height} rx={5} />
              <text className="name" x={10} y={17.5}>
                {name}
              </text>
              {lines.length > 0 && <line x2={width} y1={HEAD_HEIGHT} y2={HEAD_HEIGHT} />}
              {lines.map((line, index) => (
                <text key={index} x={10} y={HEAD_HEIGHT + (index + 1) * LINE_HEIGHT}>
                  {line}
                </text>
              ))}
            </g>
          </a>
        );
      })}
    </Canvas>
  );
}
