import { useId, type CSSProperties, type ReactNode } from 'react';
import { LABEL_CHARACTER_WIDTH, LABEL_LINE_HEIGHT, type Drawing } from './layout.ts';

/** A drawing shrinks this far to fit, and then scrolls, since smaller text cannot be read. */
const SMALLEST_SCALE = 0.8;

/** Draws the arrows of a drawing. The children are its boxes. */
export function Canvas({
  drawing,
  label,
  children,
}: {
  drawing: Drawing;
  label: string;
  children: ReactNode;
}): ReactNode {
  const head = useId();
  const { width, height, arrows } = drawing;
  return (
    <svg
      className="diagram"
      role="group"
      aria-label={label}
      viewBox={`0 0 ${width} ${height}`}
      style={
        {
          maxWidth: width,
          minWidth: width * SMALLEST_SCALE,
          '--least-height': `${height * SMALLEST_SCALE}px`,
        } as CSSProperties
      }
    >
      <marker id={head} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto">
        <path d="M0,0L8,4L0,8z" className="arrow-head" />
      </marker>
      {arrows.map(({ path, dashed }, index) => (
        <path key={index} d={path} className={dashed ? 'arrow dashed' : 'arrow'} markerEnd={`url(#${head})`} />
      ))}
      {arrows.map(({ lines, title, label: { x, y } }, index) => (
        <g
          key={index}
          className="arrow-label"
          transform={`translate(${x},${y - (lines.length * LABEL_LINE_HEIGHT) / 2})`}
        >
          {title && <title>{title}</title>}
          {lines.map((line, row) => (
            <g key={row} transform={`translate(0,${row * LABEL_LINE_HEIGHT})`}>
              <rect
                x={-(line.length * LABEL_CHARACTER_WIDTH) / 2 - 3}
                width={line.length * LABEL_CHARACTER_WIDTH + 6}
                height={LABEL_LINE_HEIGHT}
                rx={3}
              />
              <text y={11}>{line}</text>
            </g>
          ))}
        </g>
      ))}
      {children}
    </svg>
  );
}
