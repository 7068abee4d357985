// Where the keyboard's focus goes when what held it is gone.
import { useEffect, type RefObject } from 'react';

/** On a phone the panel hides the list. */
const isShown = (element: Element): boolean => getComputedStyle(element).visibility === 'visible';

export function focusPanel(): boolean {
  const panel = document.querySelector<HTMLElement>('.workbench .panel');
  panel?.focus({ preventScroll: true });
  return panel !== null;
}

/** Focuses the view's list, or else the panel that covers it, or else the view. */
export function focusView(): void {
  ['main [role=treegrid]', '.panel', 'main']
    .flatMap((selector) => document.querySelector<HTMLElement>(`.workbench ${selector}`) ?? [])
    .find(isShown)
    ?.focus({ preventScroll: true });
}

function catchFocus(): void {
  const focused = document.activeElement;
  const isLost = !focused || focused === document.body || !isShown(focused) || focused.matches(':disabled');
  if (isLost && !document.querySelector('[role=dialog], [role=menu]')) focusView();
}

/** Keeps the focus from falling to the page's body, whatever removed or hid the element that had it. */
export function useFocusCatcher(place: unknown, root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let frame = 0;
    // A dialog that closes gives the focus back to its button in the next frame, and that comes first.
    const soon = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => (frame = requestAnimationFrame(catchFocus)));
    };
    const observer = new MutationObserver(soon);
    observer.observe(document.body, { childList: true });
    if (root.current) observer.observe(root.current, { childList: true, subtree: true, attributeFilter: ['disabled'] });
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [root]);
  useEffect(catchFocus, [place]);
}
