import { useEffect, useEffectEvent } from 'react';

/** By `event.key`. `Mod+` is Ctrl or Command, and `Mod+Shift+` is that with Shift. */
export type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

function nameOf(event: KeyboardEvent): string {
  if (!event.ctrlKey && !event.metaKey) return event.key;
  return `Mod+${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}`;
}

/** Shortcuts for the whole page. They rest while the user types or has a dialog or menu open, and within `except`. */
export function useKeys(keys: KeyMap, except?: string): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const name = nameOf(event);
    const action = keys[name];
    if (!action || event.defaultPrevented || event.altKey || !(event.target instanceof Element)) return;
    if (event.target.closest('[role=dialog], [role=menu]') || (except && event.target.closest(except))) return;
    if (name !== 'Mod+k' && event.target.closest('input, textarea')) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
