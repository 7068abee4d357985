import { CircleAlert, Info, X, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className="button plain square" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Notice(props: {
  tone: 'info' | 'problem';
  children: ReactNode;
  actions?: ReactNode;
  onClose?: () => void;
}): ReactNode {
  return (
    <div className={`notice ${props.tone}`} role={props.tone === 'problem' ? 'alert' : 'status'}>
      {props.tone === 'problem' ? <CircleAlert /> : <Info />}
      <p>{props.children}</p>
      {props.actions}
      {props.onClose && <IconButton icon={X} label="Dismiss" onClick={props.onClose} />}
    </div>
  );
}

/** A bar for the eye. The figure must stand beside it as text. */
export function Meter({ done, total }: { done: number; total: number }): ReactNode {
  return (
    <span className="meter" aria-hidden>
      <span style={{ width: `${total === 0 ? 0 : (100 * done) / total}%` }} />
    </span>
  );
}

export function Sheet(props: {
  title: string;
  hideTitle?: boolean;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={props.onClose}>
      <Modal className="sheet">
        <Dialog aria-label={props.title}>
          {!props.hideTitle && (
            <div className="sheet-head">
              <Heading slot="title">{props.title}</Heading>
              <IconButton icon={X} label="Close" onClick={props.onClose} />
            </div>
          )}
          {props.children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export function Logo(): ReactNode {
  return (
    <span className="logo">
      <svg viewBox="0 0 20 20" aria-hidden>
        {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => (
          <rect
            key={cell}
            x={1 + (cell % 3) * 6.5}
            y={1 + Math.floor(cell / 3) * 6.5}
            width="5"
            height="5"
            rx="1.2"
            opacity={[0, 1, 3].includes(cell) ? 0.35 : 1}
          />
        ))}
      </svg>
      <span>asbuilt</span>
    </span>
  );
}

/** Fades in after a moment, so that quick work does not flash it. */
export function Loading({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="loading" role="status">
      <span className="spinner" /> {children}
    </div>
  );
}
