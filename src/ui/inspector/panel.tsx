import { ChevronsLeft, ChevronsRight, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigation } from '../navigation.tsx';
import { IconButton } from '../widgets/controls.tsx';
import { focusView } from '../widgets/focus.ts';
import { useKeys } from '../widgets/use-keys.ts';

/** The side panel that shows whatever is selected. */
export function Panel({
  kind,
  title,
  children,
}: {
  kind: ReactNode;
  title: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { address, adjust } = useNavigation();
  const [wide, setWide] = useState(false);
  const close = (): void => {
    flushSync(() => adjust({ finding: undefined }));
    focusView();
  };
  useKeys({ Escape: close });
  return (
    <aside className={wide ? 'panel wide' : 'panel'} aria-label="Details" tabIndex={-1}>
      <div className="panel-head">
        <span className="kind">{kind}</span>
        <span className="wide-only">
          <IconButton
            icon={wide ? ChevronsRight : ChevronsLeft}
            label={wide ? 'Narrow the panel' : 'Widen the panel'}
            onClick={() => setWide(!wide)}
          />
        </span>
        <IconButton icon={X} label="Close the details" onClick={close} />
      </div>
      <div className="panel-body" key={address.finding} tabIndex={0} role="group" aria-label="What is selected">
        <h2>{title}</h2>
        {children}
      </div>
    </aside>
  );
}

export function Section({ title, count, children }: { title: string; count?: number; children: ReactNode }): ReactNode {
  return (
    <section>
      <h3>
        {title} {count !== undefined && <span className="count">{count}</span>}
      </h3>
      {children}
    </section>
  );
}
