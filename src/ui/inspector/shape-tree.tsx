import { useState, type ReactNode } from 'react';
import { joinParts, placeOf } from '../../catalogue/wording.ts';
import type { JsonShape } from '../../engine/spec/types.ts';
import { shapeRows, typeText } from '../../export/shape-rows.ts';
import { Section } from './panel.tsx';

const INDENT_PIXELS = 14;

/** A body or a reply as a tree. A field opens the quotation that shows it. */
export function ShapeTree({ title, shape }: { title: string; shape: JsonShape }): ReactNode {
  const rows = shapeRows(shape);
  const [opened, setOpened] = useState<string>();
  return (
    <Section title={title} count={rows.length}>
      {shape.type !== 'object' || shape.$ref ? <code className="quiet">{typeText(shape)}</code> : null}
      <ul className="fields">
        {rows.map(({ path, depth, name, type, values, isClosed, presence, evidence }) => (
          <li key={path}>
            <span style={{ paddingLeft: depth * INDENT_PIXELS }}>
              {evidence ? (
                <button
                  className="text-button"
                  aria-expanded={opened === path}
                  onClick={() => setOpened(opened === path ? undefined : path)}
                >
                  <code>{name}</code>
                </button>
              ) : (
                <code>{name}</code>
              )}
            </span>
            <code className="quiet">
              {isClosed
                ? values.join(' | ')
                : joinParts([type, values.length > 0 && `such as ${values.join(', ')}`], ', ')}
            </code>
            <span className="quiet">{presence}</span>
            {opened === path && evidence && (
              <code className="field-evidence">
                {placeOf(evidence)}: {evidence.text}
              </code>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
