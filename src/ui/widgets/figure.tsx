import { ChevronDown, ChevronUp, Maximize2, Minimize2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from './controls.tsx';

interface Props {
  readonly title: string;
  readonly caption: string;
  /** Keeps one height, for a figure that changes with the selection, so that the table does not jump. */
  readonly steady?: boolean;
  readonly children: ReactNode;
}

/** A diagram above a view's table, which can be folded away or given most of the view. */
export function Figure({ title, caption, steady, children }: Props): ReactNode {
  const [size, setSize] = useState<'folded' | 'normal' | 'large'>('normal');
  const folded = size === 'folded';
  const large = size === 'large';
  return (
    <div className={`figure ${size}${steady ? ' steady' : ''}`}>
      <div className="figure-head">
        <h2>{title}</h2>
        <span className="quiet">{caption}</span>
        <IconButton
          icon={large ? Minimize2 : Maximize2}
          label={large ? 'Shrink' : 'Enlarge'}
          onClick={() => setSize(large ? 'normal' : 'large')}
        />
        <IconButton
          icon={folded ? ChevronDown : ChevronUp}
          label={folded ? 'Unfold' : 'Fold away'}
          onClick={() => setSize(folded ? 'normal' : 'folded')}
        />
      </div>
      {!folded && (
        <div className="figure-body" role="group" aria-label={title} tabIndex={0}>
          {children}
        </div>
      )}
    </div>
  );
}
