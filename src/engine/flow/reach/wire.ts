import type { Node } from '../../syntax/kinds.ts';

/** A use that no variable shows: a member's read, a dispatched action, a tag in a template, a dialog's key. */
export type Wire = { readonly site: Node; readonly to: Node } & (
  | { readonly kind: 'use' }
  /** The code runs through such wires alone, and not with the code around it. */
  | { readonly kind: 'only' }
  /** A use whose arguments are not in sight. */
  | { readonly kind: 'unseen' }
  | { readonly kind: 'dialog' }
  /** A read of a member's name from an owner that is not known. It counts on a screen that also uses the holder. */
  | { readonly kind: 'possible'; readonly holder: Node }
  /** A use of a store, which makes the holder of its members one that is used. */
  | { readonly kind: 'holds' }
);
