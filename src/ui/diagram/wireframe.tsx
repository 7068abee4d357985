import { Lock } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { allParts } from '../../engine/spec/parts.ts';
import type { Part } from '../../engine/spec/types.ts';
import { formatAddress } from '../address.ts';
import { partId } from '../model/parts.ts';
import { useNavigation } from '../navigation.tsx';

type Ids = ReadonlyMap<Part, string>;

function PartLink({ part, ids }: { part: Part; ids: Ids }): ReactNode {
  const { address } = useNavigation();
  const { kind, text, field, access, when, shows } = part;
  const id = ids.get(part);
  const isToggle = /^(?:checkbox|switch|radio)$/.test(field?.input ?? '');
  return (
    <a
      className={when ? 'wire-label conditional' : 'wire-label'}
      href={formatAddress({ ...address, finding: id })}
      aria-current={id === address.finding || undefined}
      title={when && `When ${when}`}
    >
      {isToggle && <span className="wire-toggle" />}
      {text ?? <span className="quiet">{field?.name ?? shows ?? kind}</span>}
      {access?.length ? <Lock role="img" aria-label="Gated" /> : null}
      {field && !isToggle && (
        <span className="wire-input">{String(field.default ?? field.options?.[0] ?? field.input)}</span>
      )}
    </a>
  );
}

function Parts({ parts, ids }: { parts: readonly Part[]; ids: Ids }): ReactNode {
  return parts.map((part, index) => (
    <div key={index} className="wire" data-kind={part.kind}>
      <PartLink part={part} ids={ids} />
      {part.children && (
        <div className="wire-inside">
          <Parts parts={part.children} ids={ids} />
        </div>
      )}
    </div>
  ));
}

/** The parts of a screen or a shell, in the order of the markup. Each opens its evidence. */
export function Wireframe({ holder, contents }: { holder: string; contents: readonly Part[] }): ReactNode {
  const ids = useMemo(
    () => new Map(allParts(contents).map((part, index) => [part, partId(holder, index)])),
    [holder, contents],
  );
  return (
    <div className="wire-inside">
      <Parts parts={contents} ids={ids} />
    </div>
  );
}
