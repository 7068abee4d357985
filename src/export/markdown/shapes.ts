import type { Call } from '../../engine/spec/types.ts';
import { callLabel } from '../labels.ts';
import { shapeRows, shapesOf, typeText, type ShapeRow } from '../shape-rows.ts';
import { code, codes, text } from './syntax.ts';

function rowLine({ depth, name, type, presence, values, isClosed }: ShapeRow): string {
  const known = values.length > 0 && `${isClosed ? 'one of' : 'such as'} ${codes(values)}`;
  const facts = [text(type), presence, known].filter(Boolean).join(', ');
  return `${'  '.repeat(depth + 1)}- ${codes([name])}${facts && `: ${facts}`}`;
}

/** A call's body and replies as trees. Nothing where its row in the table says as much. */
export function contractBlock(call: Call): string {
  const trees = shapesOf(call).map(([title, shape]) => ({ title, shape, rows: shapeRows(shape) }));
  if (trees.every(({ rows }) => rows.length === 0)) return '';
  const lines = trees.flatMap(({ title, shape, rows }) => {
    const encoding = title === 'Body' && call.encoding ? ` (${call.encoding})` : '';
    const type = text(typeText(shape));
    return [`- ${title}${encoding}${type && `: ${type}`}`, ...rows.map(rowLine)];
  });
  return `Contract of ${code(callLabel(call))}:\n\n${lines.join('\n')}`;
}
